// On a page each pile is a picture of its own, which the browser moves. It is drawn again only when it changes.
import { outsideZones } from '../base/zone.ts';
import { boxOf, contains, hasArea, inflate, intersect, rectangleOf } from '../geometry/rectangles.ts';
import type { Box, Rectangle } from '../geometry/shape.ts';
import type { Piece } from '../gpu/atlas.ts';
import type { DrawParams } from '../gpu/canvas.ts';
import { lampsKey } from '../gpu/passes/piles.ts';
import type { Tile } from '../gpu/tiles/tile.ts';
import type { UploadBudget } from '../gpu/upload-budget.ts';
import type { Pile } from '../settle/pile.ts';
import { reachOf } from '../settle/reach.ts';
import type { Scenery } from '../settle/scenery.ts';
import type { Surface } from '../settle/surface.ts';
import type { Setup } from './device.ts';

export interface PilePicture {
  /** The part of the world that it shows, on whole device pixels, and its surface's transform at the time. */
  readonly box: Box;
  readonly matrix: readonly number[];
  /** Device pixels to a CSS pixel. */
  readonly ratio: number;
  /** The bitmaps are closed once the listener returns. */
  readonly pieces: readonly (Omit<Piece, 'bitmap'> & { bitmap: ImageBitmap })[];
}

/** Is given null for a pile that has gone. */
export type PictureListener = (picture: PilePicture | null) => void;

export interface Pace {
  /** Whether the next frame will soon replace this one. Only then may piles be shown a little late. */
  readonly isPassing: boolean;
  readonly isScrolling: boolean;
  readonly uploads: UploadBudget;
}

/** A pile as it was last drawn. */
interface Drawn {
  readonly pile: Pile;
  readonly revision: string;
  readonly depth: Float32Array;
  readonly look: unknown[];
  readonly box: Box;
  readonly matrix: readonly number[];
  readonly batch: number;
  /** Its surface's revision, if the picture shows all of it. Until that changes the picture is sure to fit. */
  readonly wholeAt?: number;
}

/** A pile that has shrunk or grown by less than these px waits for the next refresh. One frame in so many is that. */
const SHRUNK = 1;
const GROWN = 3;
const REFRESH_FRAMES = 20;
/** Up to this much of a turn or a stretch is left to the browser, until the next refresh. */
const MOST_STRAIN = 0.02;
/** A pile is pictured this far past the view, and again before a scroll comes this near to the end of its picture. */
const DRAWN_MARGIN = 500;
const NEEDED_MARGIN = 100;
/** What a picture costs besides its cells, in cells. */
const OVERHEAD = 200;

export class PilePictures {
  readonly listeners = new WeakMap<Surface, PictureListener>();
  onGround: PictureListener = () => {};
  /** Settles when the pictures drawn so far have reached their listeners. */
  delivery = Promise.resolve();
  undelivered = 0;
  private readonly drawn = new Map<Surface, Drawn>();
  private readonly onError: (error: Error) => void;
  private batches = 0;
  private frames = 0;
  /** Goes up when all that was drawn is in doubt. */
  private epoch = 0;

  constructor(onError: PilePictures['onError']) {
    this.onError = onError;
  }

  /** Has them all drawn again, as after a lost context or a change of shaders. */
  invalidate(): void {
    this.epoch++;
  }

  /** Draws those that are due, on the canvas. */
  draw(
    setup: Setup,
    scenery: Scenery,
    params: DrawParams,
    { isPassing, isScrolling, uploads }: Pace,
    drawPiles: (params: DrawParams, tiles: Tile[]) => void,
  ): void {
    const { gpu, view, pixelRatio: ratio } = setup;
    const isRefresh = !isPassing || (++this.frames % REFRESH_FRAMES === 0 && !isScrolling);
    scenery.sew();
    const all = scenery.all().filter(({ pile }) => pile.grains.count > 0);
    const lookOf = this.looks(setup, scenery, params);
    const due = all
      .filter((surface) => !surface.isHidden && this.isDue(surface, scenery, lookOf, isRefresh))
      .map((surface) => ({ surface, box: boxToDraw(surface, scenery, ratio), before: this.drawn.get(surface) }))
      .filter(({ box }) => box.width > 0 && box.height > 0)
      .sort((a, b) => (a.before?.batch ?? 0) - (b.before?.batch ?? 0))
      .filter(({ surface }) => uploads.grants(surface.pile.ledges.cells + OVERHEAD));

    const kept = new Set(all);
    for (const surface of this.drawn.keys()) {
      if (kept.has(surface)) continue;
      this.drawn.delete(surface);
      this.deliver(async () => this.listenerOf(surface)?.(null));
    }
    gpu.tiles.keepOnly(all);
    if (!due.length) return;

    const batch = ++this.batches;
    const tiles = due.map(({ surface }) => gpu.tiles.of(surface));
    gpu.grains.stamp(tiles);
    const pictures = due.map(({ surface, box }, i) => {
      const { pile } = surface;
      const matrix = [...surface.matrix];
      const [revision, depth, look] = [revisionOf(pile, scenery), pile.depth.slice(), lookOf(surface)];
      const wholeAt = contains(rectangleOf(box), reachOf(surface, scenery.trim)) ? surface.revision : undefined;
      this.drawn.set(surface, { pile, revision, depth, look, box, matrix, batch, wholeAt });
      const air = { ...params.air, time: glintTimeOf(pile) };
      const pieces = gpu.atlas.add(box, ratio, (part) =>
        drawPiles({ ...params, air, view: part, viewOffset: [part.x - view.x, part.y - view.y] }, [tiles[i]]),
      );
      return { surface, box, matrix, ratio, pieces };
    });
    gpu.atlas.flush();
    this.deliver(async () => {
      const promises = [...new Set(pictures.flatMap(({ pieces }) => pieces.map(({ bitmap }) => bitmap)))];
      const bitmaps = await Promise.all(promises);
      for (const { surface, ...picture } of pictures) {
        const pieces = picture.pieces.flatMap((piece) => {
          const bitmap = bitmaps[promises.indexOf(piece.bitmap)];
          return bitmap ? { ...piece, bitmap } : [];
        });
        this.listenerOf(surface)?.({ ...picture, pieces });
      }
      for (const bitmap of bitmaps) bitmap?.close();
    });
  }

  private listenerOf(surface: Surface): PictureListener | undefined {
    return surface.pile.mould.isGround ? this.onGround : this.listeners.get(surface);
  }

  /** In order, so that an older picture never replaces a newer one. */
  private deliver(send: () => Promise<void>): void {
    this.undelivered++;
    const sent = () => void this.undelivered--;
    this.delivery = outsideZones(() => this.delivery.then(send).catch(this.onError).then(sent));
  }

  /** Gives all that a pile's picture depends on, but for its shape. */
  private looks({ gpu, settings, pixelRatio }: Setup, { trim }: Scenery, params: DrawParams) {
    const { view, color, lighting, highlights, given } = params;
    const { programs, sprites } = gpu;
    const values = [color, lighting.sun, lighting.sunlight, lighting.shade, highlights.unlit, trim.icicles, trim.heap];
    const isHooked = programs.runs('pileColor');
    const common = [this.epoch, pixelRatio, `${values}`, settings.sprites, sprites.count, programs.hooksInUse];
    const read = `${programs.valuesReadBy('piles', given)}`;
    return (surface: Surface) => {
      // A hook is told where in the view each pixel is.
      const place = isHooked && `${[surface.left - view.x, surface.top - view.y].map(Math.round)}`;
      return [...common, read, place, lampsKey(surface, lighting.lamps)];
    };
  }

  private isDue(surface: Surface, scenery: Scenery, lookOf: (surface: Surface) => unknown[], isRefresh: boolean) {
    const drawn = this.drawn.get(surface);
    const { pile } = surface;
    if (drawn?.pile !== pile) return true;
    if (drawn.wholeAt !== surface.revision && !stillFits(drawn, surface, scenery, isRefresh ? 1e-4 : MOST_STRAIN))
      return true;
    if (!isRefresh && !scenery.reachesView(surface)) return false;
    if (lookOf(surface).some((value, i) => value !== drawn.look[i])) return true;
    return drawn.revision !== revisionOf(pile, scenery) && (isRefresh || !pile.isNear(drawn.depth, SHRUNK, GROWN));
  }
}

/** A pile bends to meet its neighbours, and its icicles grow with the frost. */
const revisionOf = ({ revision, neighbours, frost }: Pile, { trim }: Scenery) =>
  `${[revision, trim.icicles && frost, ...[...neighbours.values()].map(({ pile }) => pile.revision)]}`;

/** Glints move on as a pile grows. By the clock, its picture would depend on when it happened to be drawn. */
const glintTimeOf = ({ depth }: Pile) => depth.reduce((sum, one) => sum + one) / depth.length;

const reachWithin = (surface: Surface, { view, trim }: Scenery, margin: number): Rectangle =>
  intersect(reachOf(surface, trim), inflate(rectangleOf(view), margin));

function boxToDraw(surface: Surface, scenery: Scenery, ratio: number): Box {
  const snap = (side: number, i: number) => (i < 2 ? Math.floor : Math.ceil)(side * ratio) / ratio;
  const [left, top, right, bottom] = reachWithin(surface, scenery, DRAWN_MARGIN).map(snap);
  return boxOf([left, top, right, bottom]);
}

/** Whether the browser can show the pile by moving its picture. */
function stillFits({ box, matrix }: Drawn, surface: Surface, scenery: Scenery, mostStrain: number): boolean {
  const [a, b, c, d, x, y] = matrix.map((entry, i) => surface.matrix[i] - entry);
  if (Math.hypot(a, b, c, d) > mostStrain) return false;
  const needed = reachWithin(surface, scenery, NEEDED_MARGIN);
  return !hasArea(needed) || contains(inflate(rectangleOf({ ...box, x: box.x + x, y: box.y + y }), 1), needed);
}
