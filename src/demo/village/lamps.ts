import { LIMITS } from '../../base/limits.ts';
import type { Light } from '../../index.ts';
import { CLOCK, HOUSES, LANTERNS } from './plan.ts';

const LAMPS: Light[] = [
  ...LANTERNS.map(([x, y]) => ({ x, y, radius: 150, color: '#ffc070', intensity: 0.75 })),
  { x: CLOCK[0], y: CLOCK[1], radius: 120, color: '#ffe2a8', intensity: 0.45 },
  ...HOUSES.map(({ door }) => ({
    x: door.x + door.width / 2,
    y: door.y - 6,
    radius: 80,
    color: '#ffb45c',
    intensity: 0.4,
  })),
];

/** The lights that show within `reach` of the church: street lamps, then the clock, then doors while there is room. */
export function lampsWithin(reach: number): Light[] {
  return LAMPS.filter(({ x, radius }) => Math.abs(x) < reach + radius).slice(0, LIMITS.lights);
}
