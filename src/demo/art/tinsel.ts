import { TAU } from '../../base/numbers.ts';
import type { Point } from '../../index.ts';
import { type Context, mix, type Random, strokeLine } from './brush.ts';

export interface Tinsel {
  /** From the shadowed fibres to the ones that catch the light. */
  colors: readonly string[];
  /** Length of a fibre. */
  fuzz: number;
  /** Fibres to a pixel of wire. */
  density: number;
  /** How far fibres are combed towards the wire's end, as on a bough: 0 is a round brush. */
  comb: number;
}

export const GOLD = ['#5d3a0c', '#9a6616', '#d39a2c', '#f4c653', '#fff0b0'];

export function pointOnCubic([p0, p1, p2, p3]: readonly Point[], t: number): Point {
  const s = 1 - t;
  const along = (axis: number) =>
    s ** 3 * p0[axis] + 3 * s * s * t * p1[axis] + 3 * s * t * t * p2[axis] + t ** 3 * p3[axis];
  return [along(0), along(1)];
}

/** Fibres around a wire, given as chained cubics. Shadows go on first and hang low; highlights are short and few. */
export function paintTinsel(context: Context, wire: readonly Point[], tinsel: Tinsel, random: Random): void {
  const { colors, fuzz, density, comb } = tinsel;
  const line: Point[] = [wire[0]];
  for (let i = 0; i + 3 < wire.length; i += 3) {
    for (let step = 1; step <= 16; step++) line.push(pointOnCubic(wire.slice(i, i + 4), step / 16));
  }
  strokeLine(context, line, colors[0], fuzz * 0.7);

  colors.forEach((color, layer) => {
    const light = layer / (colors.length - 1);
    context.beginPath();
    for (let i = 1; i < line.length; i++) {
      const [[x0, y0], [x1, y1]] = [line[i - 1], line[i]];
      const length = Math.hypot(x1 - x0, y1 - y0);
      const fibres = ((length * density) / colors.length) * mix(1.3, 0.6, light);
      for (let fibre = random(); fibre < fibres; fibre++) {
        const t = random();
        const [x, y] = [mix(x0, x1, t), mix(y0, y1, t)];
        const angle = random(0, TAU);
        const reach = fuzz * random(0.55, 1.1) * mix(1.1, 0.8, light);
        const dx = reach * (Math.cos(angle) + (comb * (x1 - x0)) / length);
        const dy = reach * (Math.sin(angle) + (comb * (y1 - y0)) / length + mix(0.22, 0, light));
        context.moveTo(x + dx * 0.2, y + dy * 0.2);
        context.lineTo(x + dx, y + dy);
      }
    }
    context.lineCap = 'butt';
    context.strokeStyle = color;
    context.lineWidth = fuzz * mix(0.095, 0.06, light);
    context.stroke();
  });
}
