import { TAU } from '../../base/numbers.ts';
import type { Point } from '../../index.ts';

export type Context = CanvasRenderingContext2D;
export type Stops = readonly (readonly [offset: number, color: string])[];
export type Random = (min?: number, max?: number) => number;

/** Repeatable chance, so that art comes out the same after every resize. */
export function seeded(seed: number): Random {
  let state = Math.imul(seed + 1, 0x9e3779b1);
  return (min = 0, max = 1) => {
    state = (Math.imul(state, 1664525) + 1013904223) | 0;
    return min + ((max - min) * ((state ^ (state >>> 15)) >>> 0)) / 2 ** 32;
  };
}

export const mix = (a: number, b: number, t: number) => a + (b - a) * t;

function withStops(gradient: CanvasGradient, stops: Stops): CanvasGradient {
  for (const [offset, color] of stops) gradient.addColorStop(offset, color);
  return gradient;
}

export function linear(context: Context, from: Point, to: Point, stops: Stops): CanvasGradient {
  return withStops(context.createLinearGradient(...from, ...to), stops);
}

export function radial(context: Context, centre: Point, radius: number, stops: Stops): CanvasGradient {
  return withStops(context.createRadialGradient(...centre, 0, ...centre, radius), stops);
}

export function disc(context: Context, [x, y]: Point, radius: number, fill: string | CanvasGradient): void {
  context.fillStyle = fill;
  context.beginPath();
  context.arc(x, y, radius, 0, TAU);
  context.fill();
}

export function trace(context: Context, points: readonly Point[]): void {
  context.beginPath();
  for (const [x, y] of points) context.lineTo(x, y);
}

export function fillPolygon(context: Context, points: readonly Point[], fill: string | CanvasGradient): void {
  trace(context, points);
  context.fillStyle = fill;
  context.fill();
}

export function strokeLine(context: Context, points: readonly Point[], color: string, width: number): void {
  trace(context, points);
  context.lineCap = context.lineJoin = 'round';
  context.strokeStyle = color;
  context.lineWidth = width;
  context.stroke();
}

/** A pool of light with no visible rim. `rgb` is as in `'255 200 120'`; `squash` flattens it to lie on the ground. */
export function glow(context: Context, centre: Point, radius: number, rgb: string, alpha: number, squash = 1): void {
  const stops = [0, 0.1, 0.2, 0.35, 0.5, 0.7, 1].map((t) => [t, `rgb(${rgb} / ${alpha * (1 - t) ** 2.6})`] as const);
  context.save();
  context.translate(...centre);
  context.scale(1, squash);
  disc(context, [0, 0], radius, radial(context, [0, 0], radius, stops));
  context.restore();
}

/** Art is painted once, in thousands of thin strokes, which the CPU does far sooner than a software GPU. */
export function contextOf(canvas: HTMLCanvasElement, alpha = true): Context {
  const context = canvas.getContext('2d', { alpha, willReadFrequently: true });
  if (!context) throw new Error('This browser gives no 2D canvas.');
  return context;
}
