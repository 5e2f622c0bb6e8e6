import type { Point } from '../../index.ts';
import { type Random, seeded } from '../art/brush.ts';
import { type Box, corners } from '../fit.ts';

/** The village stands on y = 0 with its church at x = 0, and runs far enough both ways for the widest window. */
const REACH = 1700;
const LANE = 96;
const WALLS = ['#6e2a3a', '#1f4a5e', '#7a5230', '#33366e', '#28504a', '#5d3358'];

export interface House {
  color: string;
  walls: Point[];
  /** The roof and any chimney. Like the walls they run clockwise, so that together they fill as one shape. */
  roof: Point[][];
  /** Where its roof shows a broad face, how far the snow hangs down that. */
  drape?: number;
  windows: (Box & { isLit: boolean })[];
  door: Box;
}

/** A roof seen from its gable end: two boards that meet at the ridge. */
function gable(middle: number, halfWidth: number, eaves: number, rise: number): Point[] {
  const drop = (12 * rise) / halfWidth;
  return [
    [middle - halfWidth - 12, eaves + drop - 9],
    [middle, eaves - rise - 9],
    [middle + halfWidth + 12, eaves + drop - 9],
    [middle + halfWidth + 12, eaves + drop],
    [middle, eaves - rise],
    [middle - halfWidth - 12, eaves + drop],
  ];
}

function planHouse(left: number, bays: number, index: number, random: Random): House {
  const width = 16 + 40 * bays;
  const [middle, right] = [left + width / 2, left + width];
  const floors = [2, 1, 2, 3, 2, 1, 3][index % 7];
  const eaves = -22 - 48 * floors;
  const isGabled = bays < 4;
  const rise = isGabled ? width * random(0.36, 0.46) : 44;
  const doorBay = Math.floor(random(0, bays));

  const windows: House['windows'] = [];
  for (let floor = 0; floor < floors; floor++) {
    for (let bay = 0; bay < bays; bay++) {
      if (floor === 0 && bay === doorBay) continue;
      windows.push({ x: left + 18 + 40 * bay, y: -52 - 48 * floor, width: 20, height: 27, isLit: random() < 0.8 });
    }
  }
  if (isGabled) windows.push({ x: middle - 7, y: eaves - rise * 0.42, width: 14, height: 16, isLit: true });

  const hip: Point[] = [
    [left - 10, eaves + 3],
    [left + 38, eaves - rise],
    [right - 38, eaves - rise],
    [right + 10, eaves + 3],
  ];
  const chimney = corners({ x: middle + width * 0.2, y: eaves - rise - 10, width: 17, height: rise * 0.66 + 9 });
  return {
    color: WALLS[index % WALLS.length],
    walls: [
      [left, 0],
      [left, eaves],
      ...(isGabled ? [[middle, eaves - rise] as Point] : []),
      [right, eaves],
      [right, 0],
    ],
    roof: isGabled ? [gable(middle, width / 2, eaves, rise), chimney] : [hip],
    drape: isGabled ? undefined : 28,
    windows,
    door: { x: left + 16 + 40 * doorBay, y: -44, width: 24, height: 44 },
  };
}

export const CLOCK: Point = [0, -222];

const AISLE_ROOF: Point[] = [
  [34, -148],
  [100, -96],
  [100, -86],
  [34, -137],
];

const CHURCH: House = {
  color: '#59608f',
  drape: 24,
  walls: [
    [-88, 0],
    [-88, -96],
    [-34, -138],
    [-34, -262],
    [34, -262],
    [34, -138],
    [88, -96],
    [88, 0],
  ],
  roof: [
    [
      [-48, -256],
      [-20, -280],
      [0, -366],
      [20, -280],
      [48, -256],
    ],
    AISLE_ROOF,
    AISLE_ROOF.map(([x, y]): Point => [-x, y]).reverse(),
  ],
  windows: [
    { x: -70, y: -80, width: 20, height: 46, isLit: true },
    { x: 50, y: -80, width: 20, height: 46, isLit: true },
    { x: -11, y: -170, width: 22, height: 56, isLit: true },
  ],
  door: { x: -19, y: -66, width: 38, height: 66 },
};

function planStreet(side: number): House[] {
  const random = seeded(side + 5);
  const houses: House[] = [];
  for (let edge = 168, index = side < 0 ? 0 : 5; edge < REACH; index++) {
    const bays = [3, 4, 2, 3, 4, 3, 2, 2][index % 8];
    const width = 16 + 40 * bays;
    houses.push(planHouse(side < 0 ? -edge - width : edge, bays, index, random));
    // Every other gap is a lane, with room for a lamp.
    edge += width + (houses.length % 2 ? random(26, 40) : LANE);
  }
  return houses;
}

const [WEST, EAST] = [planStreet(-1), planStreet(1)];

export const HOUSES = [CHURCH, ...WEST, ...EAST];

/** The street, as far down as any window shows it. */
export const STREET = corners({ x: -2 * REACH, y: 0, width: 4 * REACH, height: 900 });

const LAMP_HEIGHT = 142;
const beforeLane = (houses: House[]) => houses.filter((_, i) => i % 2 === 1);

/** The lanterns of the street lamps: beside the church, and in each lane. The nearest to the church come first. */
export const LANTERNS = [
  -130,
  130,
  ...beforeLane(WEST).map(({ walls }) => walls[0][0] - LANE / 2),
  ...beforeLane(EAST).map(({ walls }) => walls[walls.length - 1][0] + LANE / 2),
]
  .sort((a, b) => Math.abs(a) - Math.abs(b))
  .map((x): Point => [x, -LAMP_HEIGHT]);

export const hoodOf = ([x, y]: Point): Point[] => [
  [x - 15, y - 11],
  [x - 4, y - 21],
  [x + 4, y - 21],
  [x + 15, y - 11],
];

export const sillsOf = ({ windows }: House): Point[][] =>
  windows.map(({ x, y, width, height }) => corners({ x: x - 4, y: y + height, width: width + 8, height: 3 }));

export const glassOf = ([x, y]: Point): Point[] => [
  [x - 11, y - 11],
  [x + 11, y - 11],
  [x + 6, y + 12],
  [x - 6, y + 12],
];
