// A canvas announces nothing, so it is looked at: often while it changes, and seldom once it has kept still.
import { doc } from '../../base/native.ts';
import { canReadPixels } from '../../core/index.ts';
import type { Scheduler } from '../dom/scheduler.ts';
import { isReadable } from '../picture/image.ts';
import { rasterize } from '../picture/trace.ts';
import { type Part, RASTER_PIXELS, type Survey } from './part.ts';

/** A canvas as it was last seen. */
export interface WatchedCanvas {
  copy?: HTMLCanvasElement;
  revision: number;
  traits: Pick<Part, 'hasChanged' | 'isRestless'>;
}

/** Looks are compared by their alpha, on a grid of this many cells a side. */
const GRID = 96;
/** One that keeps still sits out a poll more for each look that finds it so, up to this many. */
const MOST_SKIPPED = 9;
/** Snow is seen to hang behind an outline that moves this many px from one look to the next, this many times running. */
const FAR = 6;
const RESTLESS_LOOKS = 3;
/** After this many looks it is not just about to be drawn. */
const BLANK_LOOKS = 5;

const RESTLESS =
  'has no snow while its picture moves too fast to follow: set data-snow-outline="box", or render it as SVG';
const BLANK =
  'gets no snow while it reads as blank. If it is WebGL, give it preserveDrawingBuffer, or set data-snow-outline="box"';

const watches = new WeakMap<Scheduler, WeakMap<Element, CanvasWatch>>();

export async function watchCanvas(survey: Survey, canvas: HTMLCanvasElement): Promise<WatchedCanvas> {
  const ofSnow = watches.get(survey.scheduler) ?? new WeakMap<Element, CanvasWatch>();
  const known = ofSnow.get(canvas);
  const watch = known ?? new CanvasWatch(survey, canvas);
  watches.set(survey.scheduler, ofSnow.set(canvas, watch));
  if (!known || watch.isResized) await watch.look();
  const { copy, revision, isRestless } = watch;
  const hasChanged = async (mustLook: boolean) => {
    if (mustLook || watch.isDue()) await watch.look(mustLook);
    return watch.revision !== revision;
  };
  return { copy, revision, traits: { hasChanged, isRestless } };
}

class CanvasWatch {
  copy?: HTMLCanvasElement;
  /** Goes up when its outline is to be traced again, or its snow hidden. */
  revision = 0;
  isRestless = false;
  private readonly survey: Survey;
  private readonly canvas: HTMLCanvasElement;
  private alpha: Uint8Array = new Uint8Array(GRID * GRID);
  private size = '';
  private isTainted = false;
  /** How many looks in a row have found it still, and how many have found it to speak against `isRestless`. */
  private stillLooks = 0;
  private contraryLooks = 0;
  private skipped = 0;

  constructor(survey: Survey, canvas: HTMLCanvasElement) {
    this.survey = survey;
    this.canvas = canvas;
  }

  /** That clears a canvas. */
  get isResized(): boolean {
    return this.size !== sizeOf(this.canvas);
  }

  /** Counts a poll. */
  isDue(): boolean {
    return !this.isTainted && this.skipped++ >= Math.min(this.stillLooks - 2, MOST_SKIPPED);
  }

  /** Snow that is stepped waits for each look, and so keeps up with any pace. */
  async look(isStepped = false): Promise<void> {
    const { canvas, survey } = this;
    this.skipped = 0;
    // WebGL keeps its picture only for the frame that draws it. The page has asked for that frame first, so it has drawn.
    if (!doc.hidden) await survey.scheduler.nextFrame();
    const { isResized } = this;
    this.size = sizeOf(canvas);
    if (this.isTainted || !canvas.width || !canvas.height || !canReadPixels()) return;
    const copy = copyOf(canvas);
    this.isTainted = !isReadable(copy);
    if (this.isTainted) {
      this.isRestless = false;
      this.revision++;
      return;
    }

    const box = { x: 0, y: 0, width: GRID, height: GRID };
    const alpha = rasterize(box, GRID, GRID, (context) => context.drawImage(copy, 0, 0, GRID, GRID));
    const isUndrawn = !alpha.some(Boolean) && (!this.copy || (!isResized && !is2D(canvas)));
    const cell = Math.sqrt(canvas.clientWidth * canvas.clientHeight) / GRID;
    const shift = isUndrawn ? 0 : cell * shiftBetween(this.alpha, alpha);
    // A frame in which WebGL has not drawn says nothing of how fast its picture moves, unless the next few are the same.
    const isNews = !isUndrawn || this.stillLooks >= RESTLESS_LOOKS;
    const wasRestless = this.isRestless;
    if (isStepped) this.isRestless = false;
    else if (isNews) this.judgePace(shift);
    this.stillLooks = shift ? 0 : this.stillLooks + 1;
    if (shift) Object.assign(this, { copy, alpha });
    if (this.isRestless !== wasRestless || (shift && !wasRestless)) this.revision++;
    if (!this.copy && this.stillLooks === BLANK_LOOKS && survey.isTarget(canvas)) survey.warn(canvas, BLANK);
  }

  private judgePace(shift: number): void {
    // It has to slow down well, or a picture that eases to and fro would have its snow blink.
    const isFast = shift > (this.isRestless ? FAR / 3 : FAR);
    this.contraryLooks = isFast === this.isRestless ? 0 : this.contraryLooks + 1;
    if (this.contraryLooks < RESTLESS_LOOKS) return;
    this.isRestless = isFast;
    this.contraryLooks = 0;
    if (isFast) this.survey.warn(this.canvas, RESTLESS);
  }
}

const sizeOf = ({ width, height }: HTMLCanvasElement) => `${width} ${height}`;

/** The browser shrinks it where it is, perhaps on the GPU, so that only the small copy has to be read back. */
function copyOf(canvas: HTMLCanvasElement): HTMLCanvasElement {
  const scale = Math.min(1, Math.sqrt((2 * RASTER_PIXELS) / (canvas.width * canvas.height)));
  const [width, height] = [canvas.width, canvas.height].map((length) => Math.ceil(length * scale));
  const copy = Object.assign(doc.createElement('canvas'), { width, height });
  copy.getContext('2d')?.drawImage(canvas, 0, 0, width, height);
  return copy;
}

/** Only for one that has been drawn on: any other would be given a context by the asking. */
function is2D(canvas: HTMLCanvasElement): boolean {
  try {
    return !!canvas.getContext('2d');
  } catch {
    // A worker draws it, and what it last drew stays.
    return true;
  }
}

/** About how many cells an outline has moved: the area that has changed, over the length of the edges that have. */
function shiftBetween(before: Uint8Array, after: Uint8Array): number {
  const edgeAt = (alpha: Uint8Array, i: number) =>
    Math.hypot(alpha[i] - (i % GRID ? alpha[i - 1] : 0), alpha[i] - (alpha[i - GRID] ?? 0));
  let [area, length] = [0, 0];
  for (let i = 0; i < after.length; i++) {
    area += Math.abs(after[i] - before[i]);
    if ([i, i - 1, i - GRID].some((j) => after[j] !== before[j])) length += (edgeAt(before, i) + edgeAt(after, i)) / 2;
  }
  return area && area / Math.max(length, 255);
}
