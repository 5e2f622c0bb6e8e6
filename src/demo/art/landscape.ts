import type { Point } from '../../index.ts';
import type { Viewport } from '../scene.ts';
import { type Context, disc, fillPolygon, glow, linear, mix, type Random, type Stops, seeded } from './brush.ts';

export interface Palette {
  sky: Stops;
  /** The last light above the horizon, as red, green and blue. */
  afterglow: string;
  starlight: number;
  /** From the farthest range to the nearest: its crest, its foot and its firs. */
  ranges: readonly (readonly [crest: string, foot: string, firs: string])[];
  field: Stops;
}

export const NIGHT: Palette = {
  sky: [
    [0, '#050a22'],
    [0.35, '#0c1a47'],
    [0.7, '#1b3774'],
    [1, '#3f5f9f'],
  ],
  afterglow: '214 140 170',
  starlight: 0.35,
  ranges: [
    ['#4a64a4', '#35508f', '#2c4683'],
    ['#5a76b4', '#38548f', '#1d366c'],
    ['#7892c8', '#46639f', '#112853'],
  ],
  field: [
    [0, '#a3b9e2'],
    [0.45, '#7690c7'],
    [1, '#4b66a5'],
  ],
};

/** Low cloud hides the stars. It is dark, since mist will lie over it. */
export const STORM: Palette = {
  sky: [
    [0, '#03061a'],
    [0.5, '#0a153c'],
    [1, '#182b5e'],
  ],
  afterglow: '70 70 140',
  starlight: 0,
  ranges: [
    ['#1f3268', '#17285a', '#13224f'],
    ['#263c76', '#172858', '#0e1b43'],
    ['#324b88', '#1b2e60', '#091536'],
  ],
  field: [
    [0, '#8ba2d4'],
    [0.45, '#5c75b1'],
    [1, '#33498a'],
  ],
};

/** For dark pictures, which the night would swallow. */
export const DAWN: Palette = {
  sky: [
    [0, '#33498a'],
    [0.3, '#7d8fc8'],
    [0.7, '#c3b1d6'],
    [1, '#f7cfc2'],
  ],
  afterglow: '255 226 180',
  starlight: 0,
  ranges: [
    ['#c9c0e0', '#aeaed8', '#9c9fce'],
    ['#dad7ee', '#a9b0da', '#7884ba'],
    ['#e9e9f8', '#aab6de', '#53659e'],
  ],
  field: [
    [0, '#eef0fb'],
    [0.45, '#c6cfec'],
    [1, '#97a7d6'],
  ],
};

export function paintSky(context: Context, { width, height }: Viewport, horizon: number, palette = NIGHT): void {
  context.fillStyle = linear(context, [0, 0], [0, horizon], palette.sky);
  context.fillRect(0, 0, width, height);
  glow(context, [width * 0.22, horizon], Math.max(width * 0.7, 520), palette.afterglow, 0.6, 0.42);
  const random = seeded(7);
  for (let i = 0; i < (width * horizon) / 4200; i++) {
    const altitude = random() ** 0.7;
    const light = palette.starlight * altitude * random(0.15, 0.7);
    disc(context, [random(0, width), horizon * (1 - altitude)], random(0.4, 0.9), `rgb(200 216 255 / ${light})`);
  }
}

/** A fir standing on `[x, y]`, with moonlit snow on its tiers when it is near enough to show it. */
export function paintFir(context: Context, [x, y]: Point, height: number, color: string, random: Random): void {
  const tiers = height > 60 ? 7 : 4;
  for (let tier = tiers; tier > 0; tier--) {
    const top = y - height * (1 - Math.max(tier - 2.1, 0) / tiers);
    const hem = y - height * (1 - tier / tiers);
    const reach = height * mix(0.03, 0.26, tier / tiers) * random(0.9, 1.1);
    const fingers = 2 + Math.ceil(tier / 2);
    paintSkirt(context, [x, top], hem, reach, fingers + 2, color, random);
    if (height < 34) continue;
    const snow = linear(
      context,
      [x + reach, 0],
      [x - reach, 0],
      [
        [0, 'rgb(176 198 240 / 0.85)'],
        [1, 'rgb(96 122 186 / 0.6)'],
      ],
    );
    paintSkirt(context, [x, top], mix(top, hem, 0.76), reach * 0.7, fingers, snow, random);
  }
}

/** One tier: hollow flanks, and a hem of drooping fingers. */
function paintSkirt(
  context: Context,
  [x, top]: Point,
  hem: number,
  reach: number,
  fingers: number,
  fill: string | CanvasGradient,
  random: Random,
): void {
  const drop = hem - top;
  context.beginPath();
  context.moveTo(x, top);
  context.quadraticCurveTo(x + reach * 0.4, hem - drop * 0.3, x + reach, hem);
  for (let finger = 1; finger <= fingers; finger++) {
    const [middle, end] = [1 - (2 * finger - 1) / fingers, 1 - (2 * finger) / fingers];
    const notch = finger < fingers ? hem - drop * random(0, 0.08) : hem;
    context.quadraticCurveTo(x + reach * middle * 1.2, hem + drop * random(0.1, 0.28), x + reach * end, notch);
  }
  context.quadraticCurveTo(x - reach * 0.4, hem - drop * 0.3, x, top);
  context.fillStyle = fill;
  context.fill();
}

/** A mound of snow, `height` above `[x, y]`, whose foot melts into the ground. `rgb` is the colour of that ground. */
export function paintDrift(context: Context, [x, y]: Point, reach: number, height: number, rgb: string): void {
  const foot = y + height;
  context.fillStyle = linear(
    context,
    [0, y - height],
    [0, foot],
    [
      [0, '#c6d5f3'],
      [0.55, `rgb(${rgb})`],
      [1, `rgb(${rgb} / 0)`],
    ],
  );
  context.beginPath();
  context.moveTo(x - reach, y + height * 0.3);
  context.bezierCurveTo(x - reach * 0.55, y, x - reach * 0.35, y - height, x, y - height);
  context.bezierCurveTo(x + reach * 0.3, y - height, x + reach * 0.45, y, x + reach, y + height * 0.3);
  context.quadraticCurveTo(x, foot + height, x - reach, y + height * 0.3);
  context.fill();
}

type Ridge = (x: number) => number;

function paintSlope(context: Context, { width, height }: Viewport, ridge: Ridge, fill: CanvasGradient): void {
  const crest = Array.from({ length: Math.ceil(width / 6) + 1 }, (_, i): Point => [i * 6, ridge(i * 6)]);
  fillPolygon(context, [...crest, [width + 6, height], [0, height]], fill);
}

/** Ranges of wooded hills that fade into the sky. `unit` is the height of a near fir. */
export function paintHills(context: Context, view: Viewport, horizon: number, unit: number, palette = NIGHT): void {
  palette.ranges.forEach(([crest, foot, firs], range) => {
    const random = seeded(20 + range);
    const level = horizon - unit * [1.25, 0.45, -0.2][range];
    const swell = unit * [0.62, 0.4, 0.26][range];
    const phase = (x: number) => (x - view.width / 2) / (unit * [2.1, 2.7, 3.1][range]) + [0.9, 3.9, 1.4][range];
    const ridge = (x: number) => level + swell * (Math.sin(phase(x)) + 0.35 * Math.sin(2.3 * phase(x) + range));
    const shade = linear(
      context,
      [0, level - swell],
      [0, level + swell + unit * 0.7],
      [
        [0, crest],
        [1, foot],
      ],
    );
    paintSlope(context, view, ridge, shade);

    const size = unit * [0.17, 0.38, 0.85][range];
    for (let x = -size; x < view.width + size; x += size * random(0.15, 0.5)) {
      const woodland = Math.sin(3.1 * phase(x) + 2 * range) + random(-0.35, 0.35);
      if (woodland < [-0.3, 0, 0.35][range]) continue;
      const foothold = ridge(x) + size * random(0.06, 0.22);
      paintFir(context, [x, foothold], size * (0.55 + 0.4 * woodland) * random(0.8, 1.2), firs, random);
    }
  });
}

/** The field in front, in long drifts. It is highest at `[x, y]`. */
export function paintField(context: Context, view: Viewport, [x, y]: Point, unit: number, palette = NIGHT): void {
  const depth = Math.max(view.height - y, unit);
  const knoll = (at: number) => y + unit * 0.5 * (1 - Math.cos(Math.min(Math.abs(at - x) / (unit * 2.6), 3.6))) * 0.5;
  paintSlope(context, view, knoll, linear(context, [0, y], [0, y + depth * 1.15], palette.field));
  for (const [share, phase, brightness] of [
    [0.55, 0.6, 0.3],
    [0.78, 3.2, 0.55],
  ]) {
    const level = y + depth * share;
    const drift = (at: number) => level + unit * 0.2 * Math.sin((at - x) / (unit * 2.3) + phase);
    const light = linear(
      context,
      [0, level - unit * 0.2],
      [0, level + unit * 0.45],
      [
        [0, `rgb(214 228 255 / ${brightness})`],
        [1, `rgb(214 228 255 / ${brightness * 0.5})`],
      ],
    );
    paintSlope(context, view, drift, light);
  }
}

/** Brightens the field from `top` down, to meet the white of the snow that settles along the window's bottom edge. */
export function paintForeground(context: Context, { width, height }: Viewport, top: number): void {
  const light = [0, 0.25, 0.5, 0.75, 1].map((t) => [t, `rgb(226 235 253 / ${0.92 * t ** 1.5})`] as const);
  context.fillStyle = linear(context, [0, top], [0, height - 10], light);
  context.fillRect(0, top, width, height - top);
}

/** Sky, hills and field, low in the window, for scenes that bring their own subject. */
export function paintLandscape(context: Context, view: Viewport, palette = NIGHT): void {
  const unit = Math.min(view.height * 0.085, view.width * 0.15);
  const horizon = view.area.y + view.area.height - unit * 1.15;
  paintSky(context, view, horizon, palette);
  paintHills(context, view, horizon, unit, palette);
  paintField(context, view, [view.width / 2, horizon + unit * 0.5], unit, palette);
}
