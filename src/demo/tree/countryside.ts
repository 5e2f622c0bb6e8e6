import { TAU } from '../../base/numbers.ts';
import type { Matrix, Point } from '../../index.ts';
import { type Context, fillPolygon, glow, linear, seeded } from '../art/brush.ts';
import { paintDrift, paintFir } from '../art/landscape.ts';
import { corners } from '../fit.ts';
import type { Viewport } from '../scene.ts';

/** Posts and two rows of rails to each side of the tree. Each row is a shape, so that none shelters another. */
export const FENCES: Point[][][] = [-1, 1].flatMap((side) => {
  const random = seeded(side + 3);
  const posts = Array.from({ length: 11 }, (_, i) => {
    return { x: side * (520 + 124 * i + random(-8, 8)), y: 868 + 9 * Math.sin(i * 0.9 + side) + random(-4, 4) };
  });
  const row = (drop: number) =>
    posts.slice(1).map((post, i): Point[] => {
      const [left, right] = side < 0 ? [post, posts[i]] : [posts[i], post];
      return [
        [left.x + 9, left.y + drop],
        [right.x - 9, right.y + drop],
        [right.x - 9, right.y + drop + 10],
        [left.x + 9, left.y + drop + 10],
      ];
    });
  return [row(62), [...row(26), ...posts.map(({ x, y }) => corners({ x: x - 10, y, width: 20, height: 96 }))]];
});

export function paintMoon(context: Context, { area }: Viewport, [scale, , , , trunk, top]: Matrix): void {
  const room = area.width - trunk;
  if (room < 560 * scale) return;
  const centre: Point = [trunk + room * 0.62, top + 220 * scale];
  const radius = 50 * scale;
  glow(context, centre, radius * 8, '150 180 255', 0.36);
  glow(context, [centre[0] + radius * 0.5, centre[1] + radius * 0.3], radius * 2.2, '225 232 255', 0.4);
  // A crescent is a half disc less a half ellipse.
  const tilt = 0.55;
  context.beginPath();
  context.ellipse(...centre, radius, radius, tilt, -TAU / 4, TAU / 4);
  context.ellipse(...centre, radius * 0.42, radius, tilt, TAU / 4, -TAU / 4, true);
  context.fillStyle = '#fff6da';
  context.fill();
}

/** Tall firs that frame a wide window, and the fences in front of them. */
export function paintCountryside(context: Context): void {
  const random = seeded(4);
  for (const side of [-1, 1]) {
    for (const [x, height] of [
      [1500, 430],
      [1270, 300],
      [1130, 400],
      [850, 250],
      [950, 380],
    ]) {
      glow(context, [side * x, 922], height * 0.5, '30 46 104', 0.7, 0.12);
      paintFir(context, [side * x, 912], height * random(0.9, 1.1), '#0b1f45', random);
    }
  }
  const wood = linear(
    context,
    [0, 860],
    [0, 975],
    [
      [0, '#4b3140'],
      [1, '#2a2242'],
    ],
  );
  for (const ring of FENCES.flat()) {
    const [[left, top], , [right, bottom]] = ring;
    fillPolygon(context, ring, wood);
    if (bottom - top < 90) continue;
    paintDrift(context, [(left + right) / 2 + random(-7, 7), bottom], random(36, 52), random(9, 13), '172 189 227');
  }
}
