import { doc } from '../../base/native.ts';
import { areaOf, boxOf, rectangleOf } from '../../geometry/rectangles.ts';
import type { Box, Rectangle } from '../../geometry/shape.ts';
import type { Illustration } from '../api.ts';
import { boundsUnder } from '../dom/matrix.ts';
import { type Cutout, drawCutout } from './cutout.ts';
import type { Figure, Motion } from './part.ts';

type Context = Parameters<Illustration['draw']>[0];

/** Cutouts that follow one another, and are moved and blended alike. */
interface Run {
  readonly cutouts: Cutout[];
  readonly motion?: Motion;
  readonly blend?: string;
  bounds: Rectangle;
  /** The summed area of the cutouts. */
  area: number;
}

/** A run as pixels, and the transform from the art to those. */
interface Sprite {
  readonly cutouts: Cutout[];
  readonly canvas: HTMLCanvasElement;
  readonly toPixels: DOMMatrix;
  /** That of the transform which it was made for. */
  readonly scale: number;
}

/** A sprite is made again once it is shown at a scale outside these. */
const [SMALLEST, LARGEST] = [0.7, 1.1];
const MOST_PIXELS = 4096 * 4096;
/** A run ends before its sprite would be more than this many times the area of its cutouts. */
const MOST_WASTE = 3;

/** Paints a drawing from a few sprites, since the browser would draw an SVG anew in every frame. */
export class Painter {
  private readonly root: Figure;
  private sprites = new Map<Cutout, Sprite>();

  constructor(root: Figure) {
    this.root = root;
  }

  draw(context: Context): void {
    const base = context.getTransform();
    const before = this.sprites;
    this.sprites = new Map();
    for (const run of runsOf(wholeFigures(this.root))) {
      const matrix = base.multiply(run.motion?.matrix);
      const known = before.get(run.cutouts[0]);
      const sprite = known && fits(known, run, matrix) ? known : spriteOf(run, matrix);
      this.sprites.set(run.cutouts[0], sprite);
      context.save();
      context.setTransform(matrix.multiply(sprite.toPixels.inverse()));
      if (run.blend) context.globalCompositeOperation = run.blend as GlobalCompositeOperation;
      context.drawImage(sprite.canvas, 0, 0);
      context.restore();
    }
  }
}

/** The largest figures whose parts have kept together. */
function wholeFigures(figure: Figure): Figure[] {
  const { cutout, parts, children } = figure;
  return cutout && parts.every(({ motion }) => motion === parts[0].motion) ? [figure] : children.flatMap(wholeFigures);
}

function runsOf(figures: Figure[]): Run[] {
  const runs: Run[] = [];
  for (const { cutout, parts, blend } of figures) {
    if (!cutout) continue;
    const own = rectangleOf(cutout.bounds);
    const motion = parts[0]?.motion;
    const run = runs.at(-1);
    const bounds = run ? around(run.bounds, own) : own;
    const area = (run?.area ?? 0) + areaOf(own);
    if (run && run.motion === motion && run.blend === blend && areaOf(bounds) < MOST_WASTE * area) {
      Object.assign(run, { bounds, area }).cutouts.push(cutout);
    } else runs.push({ cutouts: [cutout], motion, blend, bounds: own, area: areaOf(own) });
  }
  return runs;
}

const around = (a: Rectangle, b: Rectangle): Rectangle => [
  Math.min(a[0], b[0]),
  Math.min(a[1], b[1]),
  Math.max(a[2], b[2]),
  Math.max(a[3], b[3]),
];

const scaleOf = ({ a, b, c, d }: DOMMatrix) => Math.hypot(a, b, c, d);

function fits({ cutouts, scale }: Sprite, run: Run, matrix: DOMMatrix): boolean {
  const isSame = cutouts.length === run.cutouts.length && cutouts.every((cutout, i) => cutout === run.cutouts[i]);
  return isSame && scaleOf(matrix) >= SMALLEST * scale && scaleOf(matrix) <= LARGEST * scale;
}

/** It lies on the pixels that it is first shown on, so what keeps still stays sharp. */
function spriteOf({ cutouts, bounds }: Run, matrix: DOMMatrix): Sprite {
  const shrink = Math.min(1, Math.sqrt(MOST_PIXELS / areaOf(boundsUnder(matrix, boxOf(bounds)))));
  const shrunk = new DOMMatrix().scaleSelf(shrink).multiplySelf(matrix);
  const { x, y, width, height } = onPixels(boundsUnder(shrunk, boxOf(bounds)));
  const toPixels = new DOMMatrix().translateSelf(-x, -y).multiplySelf(shrunk);
  const canvas = Object.assign(doc.createElement('canvas'), { width, height });
  const context = canvas.getContext('2d') as CanvasRenderingContext2D;
  context.imageSmoothingQuality = 'high';
  context.setTransform(toPixels);
  for (const cutout of cutouts) drawCutout(context, cutout);
  return { cutouts, canvas, toPixels, scale: scaleOf(matrix) };
}

function onPixels([left, top, right, bottom]: Rectangle): Box {
  const [x, y] = [Math.floor(left), Math.floor(top)];
  return { x, y, width: Math.ceil(right - x) || 1, height: Math.ceil(bottom - y) || 1 };
}
