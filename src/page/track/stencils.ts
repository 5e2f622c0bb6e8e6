import { native } from '../../base/native.ts';
import type { Layout } from '../dom/layout.ts';
import { flatContains } from '../dom/tree.ts';
import type { Cutout } from '../outline/cutout.ts';
import { keyOf, type Part, type Survey } from '../outline/part.ts';
import { stencilOf } from '../outline/stencil.ts';
import type { Drawing } from '../picture/trace.ts';
import type { Mask } from './clip.ts';
import { boundsIn } from './windows.ts';

/** Every clip path and mask on a part's element and around it. */
export function stencilsAround(survey: Survey, { element }: Part): Cutout[] {
  return survey.layout.resolved(element).stencilled.flatMap((other) => {
    const stencil = stencilOf(survey, other);
    return stencil ? [{ element: other, stencil }] : [];
  });
}

/**
 * The clip paths and masks that one part of a target is under. Those that hug it give it its outline, and snow lies
 * along their edge. The rest are windows, which only cut its snow.
 */
export class Stencils {
  readonly cutouts: Cutout[] = [];
  private readonly windows: (Cutout & { rise: number; draw?: Drawing | null })[] = [];
  private readonly part: Part;
  private readonly state: string;

  constructor(survey: Survey, target: Element, part: Part) {
    this.part = part;
    for (const cutout of stencilsAround(survey, part)) {
      const { element } = cutout;
      const headroom = boundsIn(survey.layout, element, part)[1];
      const hugs = headroom > -1 && headroom < part.room;
      const holdsMovingStrip = native(element).scrollWidth > native(element).clientWidth + 1;
      if (flatContains(target, element) || (hugs && !holdsMovingStrip)) this.cutouts.push(cutout);
      // Raising a window that hugs a strip leaves room for the piles on top.
      else this.windows.push({ ...cutout, rise: hugs ? part.room : 0 });
    }
    this.state = this.stateIn(survey.layout);
  }

  /** Paints the windows, unless `before` has done so. */
  async load(before?: Stencils): Promise<void> {
    for (const window of this.windows) {
      const same = before?.windows.find(({ stencil }) => stencil.key === window.stencil.key);
      window.draw = same ? same.draw : await window.stencil.paint();
    }
  }

  /** Empty while they are as they were read. Otherwise, as in a reveal, it stands for how they are now. */
  changeIn(layout: Layout): string {
    const state = this.stateIn(layout);
    return state === this.state ? '' : `changed to ${state}`;
  }

  masks(layout: Layout): Mask[] {
    return this.windows.map(({ element, rise, draw }) => ({
      matrix: layout.borderBox(element).matrix.translate(0, -rise),
      // An empty box stands for a window that could not be painted.
      box: { x: 0, y: 0, width: 0, height: 0 },
      draw: draw ?? undefined,
    }));
  }

  private stateIn(layout: Layout): string {
    const places = this.cutouts.flatMap(({ element }) => boundsIn(layout, element, this.part));
    return keyOf(layout.resolved(this.part.element).stencils, ...places);
  }
}
