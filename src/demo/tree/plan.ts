import type { Point } from '../../index.ts';
import { mix, seeded } from '../art/brush.ts';
import { pointOnCubic } from '../art/tinsel.ts';

/** The tree is planned in this frame, with its trunk on x = 0, and fitted to the window by one transform. */
export const FRAME = { x: -385, y: 0, width: 770, height: 1000 };
export const STAR = { x: 0, y: 112, radius: 86, innerRadius: 37 };
export const FOOT = 945;
export const GARLAND_WIDTH = 13;

/** How far below a bough's wire its snow starts, so that needles stand around it. */
const SINK = 3;
const TIERS = 9;
const tierLevel = (tier: number) => mix(225, 820, (tier / (TIERS - 1)) ** 1.08);
const reachAt = (y: number) => (y - 128) * 0.475;

export interface Bough {
  wire: Point[];
  /** 0 at the tree's outline, 1 where it points at the viewer. */
  facing: number;
}

/** Each tier is a fan of wires that droop from the trunk and lift at the tip. The lowest comes first. */
export const TIER_BOUGHS: Bough[][] = Array.from({ length: TIERS }, (_, index) => {
  const tier = TIERS - 1 - index;
  const random = seeded(tier);
  const level = tierLevel(tier);
  const reach = reachAt(level);
  const count = 5 + Math.round(tier * 1.25);
  const boughs = Array.from({ length: count }, (_, i): Bough => {
    const side = Math.sin(mix(-1.25, 1.25, i / (count - 1))) / Math.sin(1.25);
    const facing = Math.sqrt(Math.max(1 - side * side, 0));
    const x = side * reach * random(0.95, 1.04);
    const y = level + facing * reach * 0.17 + random(-9, 9);
    const drop = 62 + reach * 0.25;
    const lift = 1 - facing;
    const wire: Point[] = [
      [0, level - drop],
      [x * 0.25, y - drop * 0.55],
      [x * 0.62, y + drop * mix(-0.2, 0.08, lift)],
      [x, y],
    ];
    return { wire, facing };
  });
  return boughs.sort((a, b) => a.facing - b.facing);
});

/** Swags that climb from left to right, as one garland wound round the tree would. */
export const GARLANDS: Point[][] = [
  [292, 238],
  [420, 338],
  [556, 452],
  [690, 578],
  [806, 716],
].map(([leftY, rightY]) => {
  const [left, right] = [-reachAt(leftY) * 0.8, reachAt(rightY) * 0.84];
  const sag = (right - left) * 0.135;
  return [
    [left, leftY - sag * 0.5],
    [mix(left, right, 0.3), leftY + sag * 0.75],
    [mix(left, right, 0.76), rightY + sag * 1.35],
    [right, rightY],
  ];
});

export interface BulbPlan {
  pivot: Point;
  /** From the pivot to the bulb's centre. */
  length: number;
  radius: number;
  hue: number;
}

const [RED, AMBER, TEAL, BLUE, PINK] = [354, 30, 176, 214, 318];

export const BULBS: BulbPlan[] = [
  [0, 0.55, 18, RED],
  [1, 0.26, 20, BLUE],
  [1, 0.72, 19, AMBER],
  [2, 0.16, 21, PINK],
  [2, 0.5, 24, RED],
  [2, 0.86, 20, TEAL],
  [3, 0.12, 22, AMBER],
  [3, 0.38, 23, TEAL],
  [3, 0.64, 22, BLUE],
  [3, 0.86, 23, RED],
  [4, 0.13, 22, RED],
  [4, 0.32, 22, BLUE],
  [4, 0.56, 25, AMBER],
  [4, 0.86, 23, PINK],
].map(([garland, t, radius, hue], i) => ({
  pivot: pointOnCubic(GARLANDS[garland], t),
  length: radius + 36 + ((i * 5) % 9),
  radius,
  hue,
}));

const sampled = (wire: Point[]) => Array.from({ length: 41 }, (_, i) => pointOnCubic(wire, i / 40));

const DECORATIONS = [
  ...GARLANDS.flatMap(sampled).map(([x, y]) => ({ x, y, room: 24 })),
  ...BULBS.map(({ pivot, length, radius }) => ({ x: pivot[0], y: pivot[1] + length, room: radius + 16 })),
];

const isClear = ([x, y]: Point) => DECORATIONS.every((near) => Math.hypot(x - near.x, y - near.y) > near.room);

/**
 * The end of an outermost bough, which reaches out from under the tier above and so catches snow. Snow is drawn over
 * all the art, so it stops short of the decorations that hang in front of it.
 */
function tipOf({ wire }: Bough): string {
  const line = sampled(wire);
  const [tipX, tipY] = wire[3];
  const free = line.slice(line.map(([x, y]) => isClear([x, y + SINK])).lastIndexOf(false) + 1);
  const [x, y] = free.find(([x]) => Math.abs(tipX - x) < Math.min(96, Math.abs(tipX) * 0.6)) ?? wire[3];
  const span = tipX - x;
  // An arch that droops at the tip, as a load of snow would.
  const arch = [x + span * 0.35, y - 2, x + span * 0.75, tipY - 7, tipX, tipY + SINK + Math.abs(span) * 0.06];
  // The needles under it, which its snow drapes.
  const belly = [x + span * 0.5, Math.max(y, tipY) + 58, x, y + SINK + 16];
  return Math.abs(span) > 18 ? `M${x},${y + SINK}C${arch}Q${belly}z` : '';
}

/** As path data. Two surfaces draw faster than one a bough, and tiers that far apart do not shelter each other. */
export const BOUGH_TIPS = [0, 1].map((parity) =>
  TIER_BOUGHS.flatMap((boughs, tier) => (tier % 2 === parity ? boughs.slice(0, 2).map(tipOf) : [])).join(''),
);

export const PRESENTS = [
  { x: -318, y: 914, width: 104, height: 66, paper: '#b81f36', ribbon: '#f6cd6a' },
  { x: -190, y: 944, width: 70, height: 46, paper: '#e8d9bb', ribbon: '#b81f36' },
  { x: 150, y: 926, width: 122, height: 58, paper: '#16708a', ribbon: '#f3e7d0' },
];

export type Present = (typeof PRESENTS)[number];

/** The lid is what snow lands on. */
export function lidOf({ x, y, width }: Present): Point[] {
  return [
    [x - 5, y],
    [x + width + 5, y],
    [x + width + 5, y + 15],
    [x - 5, y + 15],
  ];
}
