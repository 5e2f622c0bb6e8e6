import { times } from '../../base/lists.ts';
import { doc } from '../../base/native.ts';
import { hasArea, intersect, overlap } from '../../geometry/rectangles.ts';
import type { Point, Rectangle } from '../../geometry/shape.ts';
import { Chore } from '../dom/chore.ts';
import { clock } from '../dom/clock.ts';
import { OVERLAY_TAG } from '../dom/guest.ts';
import { elementsAt, flatContains, lineage, tagOf } from '../dom/tree.ts';
import type { Survey } from '../outline/part.ts';
import { neighbours, siblingsBeside } from './neighbours.ts';
import type { Occluders, Snowy } from './occluders.ts';

export interface ScoutParts {
  survey: Survey;
  occluders: Occluders;
  snowy(): Snowy[];
  /** Whether an element is already known to be far from the view. */
  isFar(element: Element): boolean;
  /** Hears of each element that is visited. */
  onVisit(element: Element): void;
  onFound(): void;
  onError(error: Error): void;
}

/** Elements that one search visits, and that a glance at one changed element does. */
const MOST_SEARCHED = 300;
const MOST_GLANCED = 24;
const MOST_SUSPECTS = 16;
/** Hit tests go this far apart along the snow, or further if there would be too many. */
const PROBE_SPACING = 120;
const MOST_PROBES = 60;
/** A hit test can take 16 ms on a large page. They run this long at a time, and then rest this many times as long. */
const PROBING_MS = 8;
const REST_PER_MS = 40;

/** Looks for occluders: among the elements that have just changed, among the targets' neighbours, and by hit tests. */
export class OccluderSearch {
  private readonly parts: ScoutParts;
  private readonly probing: Chore;
  /** The elements that have changed since the last search, and since the last glance. */
  private readonly suspects = new Set<Element>();
  private readonly unseen = new Set<Element>();
  private probes: (() => Promise<void> | void)[] = [];
  /** Goes on counting from search to search, so every probe has its turn on a page that never rests. */
  private turn = 0;
  private examined = new Set<Element>();

  constructor(parts: ScoutParts) {
    this.parts = parts;
    this.probing = new Chore(parts.survey.life, () => this.probe(), parts.onError);
  }

  suspect(element: Element): void {
    if (element === doc.body || element === doc.documentElement) return;
    for (const set of [this.suspects, this.unseen]) if (set.size < MOST_SUSPECTS) set.add(element);
  }

  /** Quick enough for each frame in which a menu opens. Says whether it found anything. */
  glance(): boolean {
    const { survey, occluders, snowy } = this.parts;
    if (!this.unseen.size) return false;
    const areas = snowy().map(({ reach }) => reach);
    let hasFound = false;
    survey.layout.forgetPlaces();
    for (const root of this.unseen) {
      survey.layout.restyle(root);
      for (const [element, rectangle] of this.walk([root], MOST_GLANCED, areas)) {
        if (areas.some((area) => overlap(area, rectangle)) && occluders.glance(element)) hasFound = true;
      }
    }
    this.unseen.clear();
    return hasFound;
  }

  async search(): Promise<void> {
    const { survey, occluders } = this.parts;
    const snowy = this.parts.snowy();
    const areas = snowy.map(({ reach }) => reach);
    const ancestors = new Set(snowy.flatMap(({ part }) => lineage(part.element)));
    const roots = [...this.suspects, ...[...ancestors].flatMap(siblingsBeside), ...ancestors];
    this.suspects.clear();

    const candidates = new Set([...occluders.elements, ...ancestors]);
    for (const [element, rectangle] of this.walk(roots, MOST_SEARCHED + ancestors.size, areas)) {
      if (areas.some((area) => overlap(area, rectangle))) candidates.add(element);
    }
    this.examined = new Set();
    await this.examine(candidates, snowy);
    if (survey.life.ended) return;

    const points = [...lookouts(survey.layout.viewport), ...pointsAlong(areas, survey.layout.viewport)];
    const shift = this.turn % points.length;
    const finds = [...points.slice(shift), ...points.slice(0, shift)].map((point) => () => this.find(point));
    this.probes = [...this.checksOfOrder(snowy), ...finds];
    this.probing.ask();
  }

  /** Resolves after one round of hit tests, which on most pages is all of them. */
  catchUp(): Promise<void> {
    return this.probing.demand();
  }

  private walk(roots: Element[], most: number, areas: Rectangle[]) {
    const { survey, isFar, onVisit } = this.parts;
    const rectangleOf = (element: Element) => {
      if (tagOf(element) === OVERLAY_TAG || element === doc.head || isFar(element)) return;
      onVisit(element);
      return survey.layout.rectangle(element);
    };
    return neighbours({ roots, most, areas, rectangleOf });
  }

  private async examine(elements: Iterable<Element>, snowy: Snowy[]): Promise<void> {
    const { survey, occluders } = this.parts;
    for (const element of elements) {
      await survey.life.yieldIfDue();
      if (survey.life.ended) return;
      this.examined.add(element);
      await occluders.examine(element, snowy);
    }
  }

  private async probe(): Promise<number> {
    const started = clock.now();
    this.parts.survey.layout.forgetPlaces();
    while (clock.now() < started + PROBING_MS && this.probes.length && !this.parts.survey.life.ended) {
      await this.probes.shift()?.();
    }
    if (this.probes.length) this.probing.ask();
    return REST_PER_MS * Math.min(clock.now() - started, 4 * PROBING_MS);
  }

  private async find([x, y]: Point): Promise<void> {
    const { survey, occluders, snowy, onFound } = this.parts;
    this.turn++;
    const hits = elementsAt(x + survey.layout.x, y + survey.layout.y);
    const strangers = hits.filter((element) => !this.examined.has(element));
    if (!strangers.length) return;
    await this.examine(strangers, snowy());
    if (strangers.some((element) => occluders.has(element))) onFound();
  }

  /** A hit test in the middle of each overlap between an occluder and a part. */
  private checksOfOrder(snowy: Snowy[]): (() => void)[] {
    const { survey, occluders, onFound } = this.parts;
    const { layout } = survey;
    return occluders.showing(layout).flatMap(({ occluder: { element: upper, pseudo }, bounds }) =>
      snowy.flatMap(({ part, reach }) => {
        const shared = [reach, layout.boundsOf(part.element, part.bounds), layout.viewport].reduce(intersect, bounds);
        if (!hasArea(shared) || pseudo || flatContains(upper, part.element)) return [];
        const [x, y] = [(shared[0] + shared[2]) / 2, (shared[1] + shared[3]) / 2];
        return () => {
          if (occluders.order.check(layout, upper, part.element, x + layout.x, y + layout.y)) onFound();
        };
      }),
    );
  }
}

/** Where headers, bars and dialogs are. These have to be known before a pile scrolls under them. */
function lookouts([left, top, right, bottom]: Rectangle): Point[] {
  const across = (start: number, end: number) => [start + 24, (start + end) / 2, end - 24];
  return across(top, bottom).flatMap((y) => across(left, right).map((x): Point => [x, y]));
}

function pointsAlong(areas: Rectangle[], viewport: Rectangle): Point[] {
  const points = areas
    .map((area) => intersect(area, viewport))
    .filter(hasArea)
    .flatMap(([left, top, right, bottom]) => {
      const count = Math.ceil((right - left) / PROBE_SPACING);
      return times(count, (i): Point => [left + ((i + 0.5) * (right - left)) / count, (top + bottom) / 2]);
    });
  const stride = Math.ceil(points.length / MOST_PROBES);
  return points.filter((_, i) => i % stride === 0);
}
