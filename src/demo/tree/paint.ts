import { TAU } from '../../base/numbers.ts';
import type { Point } from '../../index.ts';
import { type Context, disc, fillPolygon, glow, linear, mix, seeded, strokeLine } from '../art/brush.ts';
import { GOLD, paintTinsel, pointOnCubic } from '../art/tinsel.ts';
import { FOOT, GARLANDS, lidOf, PRESENTS, type Present, STAR, TIER_BOUGHS } from './plan.ts';

const LAMPLIGHT = '255 196 110';
const OUTER_GREENS = ['#06262a', '#0b3f39', '#14604a', '#27855c', '#63b884'];
const INNER_GREENS = ['#041c20', '#083330', '#0f5040', '#1c7150', '#4a9f68'];

/** Everything of the tree that stands still, in the plan's frame. */
export function paintTree(context: Context): void {
  glow(context, [0, 560], 700, '120 170 220', 0.3);
  glow(context, [0, FOOT + 10], 820, '255 214 160', 0.95, 0.14);
  glow(context, [0, FOOT - 4], 330, '40 52 110', 0.8, 0.09);
  paintTrunk(context);
  paintBoughs(context);
  paintFairyLights(context);
  const random = seeded(3);
  for (const wire of GARLANDS) {
    const shadow = wire.map(([x, y]): Point => [x, y + 11]);
    paintTinsel(context, shadow, { colors: ['#02121655', '#02121655'], fuzz: 19, density: 2, comb: 0 }, random);
    paintTinsel(context, wire, { colors: GOLD, fuzz: 16, density: 7, comb: 0 }, random);
  }
  for (const present of PRESENTS) paintPresent(context, present);
  paintStar(context, STAR);
}

function paintTrunk(context: Context): void {
  context.fillStyle = linear(
    context,
    [0, 860],
    [0, FOOT],
    [
      [0, '#150d12'],
      [1, '#54301f'],
    ],
  );
  context.beginPath();
  context.moveTo(-22, 800);
  context.quadraticCurveTo(-22, FOOT - 12, -34, FOOT);
  context.quadraticCurveTo(0, FOOT + 9, 34, FOOT);
  context.quadraticCurveTo(22, FOOT - 12, 22, 800);
  context.fill();
}

function paintBoughs(context: Context): void {
  const random = seeded(1);
  const heart: Point[] = [
    [0, 200],
    [170, 810],
    [0, 850],
    [-170, 810],
  ];
  fillPolygon(context, heart, '#031619');
  for (const boughs of TIER_BOUGHS) {
    // Each tier shades the one beneath it.
    for (const { wire, facing } of boughs) {
      const [x, y] = wire[3];
      if (facing > 0.3) glow(context, [x * 0.8, y + 8], 30 + y * 0.075, '1 14 20', 1, 0.75);
    }
    for (const { wire, facing } of boughs) {
      const colors = facing < 0.5 ? OUTER_GREENS : INNER_GREENS;
      const fuzz = mix(13, 19, wire[3][1] / 860);
      paintTinsel(context, wire, { colors, fuzz, density: 3.4, comb: 0.5 }, random);
    }
  }
}

function paintFairyLights(context: Context): void {
  const random = seeded(12);
  context.save();
  context.globalCompositeOperation = 'lighter';
  for (const { wire } of TIER_BOUGHS.flat()) {
    if (random() < 0.2) continue;
    const light = pointOnCubic(wire, random(0.72, 0.97));
    glow(context, light, random(34, 56), '255 140 40', 0.4);
    glow(context, light, 10, LAMPLIGHT, 1);
    disc(context, light, 2.2, '#fff6d8');
  }
  context.restore();
}

/** A faceted star: each arm is two faces, one lit and one in shade. */
function paintStar(context: Context, { x, y, radius, innerRadius }: typeof STAR): void {
  const corner = (i: number): Point => {
    const reach = i % 2 ? innerRadius : radius;
    return [x + reach * Math.sin((i * TAU) / 10), y - reach * Math.cos((i * TAU) / 10)];
  };
  context.save();
  context.globalCompositeOperation = 'lighter';
  glow(context, [x, y], radius * 4.6, '255 160 60', 0.34);
  glow(context, [x, y], radius * 2, '255 190 60', 0.85);
  context.restore();
  const corners = Array.from({ length: 10 }, (_, i) => corner(i));
  fillPolygon(context, corners, '#f7b832');
  for (let i = 0; i < 10; i++) {
    const [heart, tip] = i % 2 ? ['#fffbe0', '#ffd95a'] : ['#ffd666', '#e8961c'];
    const fill = linear(context, [x, y], corner(i + (i % 2)), [
      [0, heart],
      [1, tip],
    ]);
    fillPolygon(context, [[x, y], corner(i), corner(i + 1)], fill);
  }
  glow(context, [x, y], radius * 0.6, '255 255 240', 0.8);
}

function paintPresent(context: Context, present: Present): void {
  const { x, y, width, height, paper, ribbon } = present;
  const middle = x + width / 2;
  glow(context, [middle, y + height], width * 1.05, '24 38 92', 1, 0.16);
  context.fillStyle = paper;
  context.fillRect(x, y, width, height);
  fillPolygon(context, lidOf(present), paper);
  context.fillStyle = ribbon;
  context.fillRect(middle - 7, y, 14, height);
  context.fillStyle = linear(
    context,
    [0, y + 15],
    [0, y + height],
    [
      [0, 'rgb(12 12 48 / 0.5)'],
      [0.2, 'rgb(12 12 48 / 0.14)'],
      [1, 'rgb(12 12 48 / 0.36)'],
    ],
  );
  context.fillRect(x, y + 15, width, height - 15);
  for (const side of [-1, 1]) {
    const loop: Point[] = [
      [middle, y - 2],
      [middle + side * 16, y - 46],
      [middle + side * 56, y - 18],
      [middle, y - 2],
    ];
    const outline = Array.from({ length: 17 }, (_, i) => pointOnCubic(loop, i / 16));
    strokeLine(context, outline, ribbon, 5);
  }
}
