import type { Point } from '../../index.ts';
import { type Context, disc, fillPolygon, glow, linear, type Random, seeded, strokeLine } from '../art/brush.ts';
import { paintDrift, paintFir } from '../art/landscape.ts';
import { corners } from '../fit.ts';
import { CLOCK, glassOf, HOUSES, type House, hoodOf, LANTERNS, sillsOf } from './plan.ts';

const TIMBER = '#0c1230';
const LAMPLIGHT = '255 190 96';
const STREET = '160 182 224';

/** Dark walls and bright windows, which still show through a million flakes. Paints from -`reach` to `reach`. */
export function paintVillage(context: Context, reach: number): void {
  const random = seeded(9);
  context.save();
  context.beginPath();
  context.rect(-reach, -1000, 2 * reach, 1000);
  context.clip();
  for (let x = 60; x < reach + 60; x += random(34, 80)) {
    for (const side of [-1, 1]) paintFir(context, [side * x, 0], random(110, 230), '#07122f', random);
  }
  context.restore();
  const houses = HOUSES.filter(({ door }) => Math.abs(door.x) < reach + 200);
  for (const house of houses) paintHouse(context, house);
  for (const house of houses) paintDrifts(context, house, random);
  for (const { door } of houses) glow(context, [door.x + door.width / 2, 10], 130, LAMPLIGHT, 0.75, 0.17);

  for (const lantern of LANTERNS) paintLamp(context, lantern);

  glow(context, CLOCK, 70, LAMPLIGHT, 0.5);
  disc(context, CLOCK, 21, TIMBER);
  disc(context, CLOCK, 18, '#ffe9b0');
  strokeLine(context, [[CLOCK[0] - 7, CLOCK[1] - 7], CLOCK, [CLOCK[0] + 2, CLOCK[1] - 14]], TIMBER, 2.4);
}

function paintLamp(context: Context, [x, y]: Point): void {
  glow(context, [x, 14], 190, LAMPLIGHT, 0.9, 0.2);
  glow(context, [x, y], 90, LAMPLIGHT, 0.7);
  strokeLine(
    context,
    [
      [x, y + 12],
      [x, 0],
    ],
    TIMBER,
    4,
  );
  strokeLine(
    context,
    [
      [x, -26],
      [x, 0],
    ],
    TIMBER,
    8,
  );
  const glass = glassOf([x, y]);
  fillPolygon(context, glass, '#ffe3a0');
  disc(context, [x, y], 5, '#fffbea');
  strokeLine(context, [...glass, glass[0]], TIMBER, 1.8);
  fillPolygon(context, hoodOf([x, y]), TIMBER);
}

function paintHouse(context: Context, house: House): void {
  const { color, walls, roof, windows, door } = house;
  const shade = linear(
    context,
    [0, -220],
    [0, 0],
    [
      [0, 'rgb(8 12 44 / 0.5)'],
      [1, 'rgb(8 12 44 / 0.05)'],
    ],
  );
  fillPolygon(context, walls, color);
  fillPolygon(context, walls, shade);
  for (const ring of roof) fillPolygon(context, ring, TIMBER);

  for (const window of windows) {
    const { x, y, width, height, isLit } = window;
    const light = linear(
      context,
      [0, y],
      [0, y + height],
      [
        [0, '#ffb340'],
        [1, '#ffe9a6'],
      ],
    );
    if (isLit) glow(context, [x + width / 2, y + height / 2], height * 1.7, LAMPLIGHT, 0.55);
    fillPolygon(context, corners(window), isLit ? light : '#18244f');
    context.fillStyle = TIMBER;
    context.fillRect(x + width / 2 - 0.8, y, 1.6, height);
    context.fillRect(x, y + height * 0.4, width, 1.6);
  }
  for (const sill of sillsOf(house)) fillPolygon(context, sill, TIMBER);

  const middle = door.x + door.width / 2;
  context.fillStyle = '#2a1420';
  context.beginPath();
  context.roundRect(door.x, door.y, door.width, door.height, [door.width / 2, door.width / 2, 0, 0]);
  context.fill();
  disc(context, [middle, door.y + 18], 7, '#2b8a58');
  disc(context, [middle, door.y + 18], 3.6, '#2a1420');
  disc(context, [middle, door.y + 24], 2, '#ff4d5a');
  glow(context, [middle, door.y - 6], 26, LAMPLIGHT, 0.9);
  disc(context, [middle, door.y - 6], 2.6, '#fff6d8');
}

/** Snow banks high at the corners and under the firs beside them, lower along the wall, and is trodden at the door. */
function paintDrifts(context: Context, { walls, door }: House, random: Random): void {
  const [[left], [right]] = [walls[0], walls[walls.length - 1]];
  for (const corner of [left - 14, right + 14]) {
    paintDrift(context, [corner + random(-8, 8), 0], random(52, 74), random(13, 25), STREET);
  }
  for (let x = left + 22; x < right - 10; x += random(30, 46)) {
    const isAtDoor = Math.abs(x - door.x - door.width / 2) < door.width;
    paintDrift(context, [x, 1], random(42, 60), isAtDoor ? 5 : random(8, 14), STREET);
  }
}
