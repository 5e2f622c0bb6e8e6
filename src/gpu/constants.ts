import type { HookName } from '../base/hooks.ts';
import { LIMITS } from '../base/limits.ts';
import { TAKEN } from '../settle/contacts.ts';

/** The numbers on which TypeScript and the shaders must agree. Every shader gets each as an integer `#define`. */
export const SHARED = {
  /** How fast flakes recede with their rank in depth. */
  PERSPECTIVE: 5,
  /** `u_time` wraps after this many times 2π. A shader's rates must be multiples of 1 / TIME_TURNS, or they jump then. */
  TIME_TURNS: 64,
  /** The same for the phase of the sway. */
  SWAY_TURNS: 16,
  /** Flakes that keep an order cover the sky in layers: 2 to these powers of flakes in a row, and of rows in a layer. */
  ROW_FLAKES_BITS: 8,
  LAYER_ROWS_BITS: 4,
  /** The texture of ended falls is 2 to this power wide. */
  ENDED_WIDTH_BITS: 7,
  /** A tile's cells wrap into rows of 2 to this power. */
  ROW_CELLS_BITS: 10,
  /** In px: how far a pile's shadow reaches on the side away from the sun, and on those that face it. */
  SHADOW: 5,
  HALO: 3,
  /** All the loops in one call of a hook share this many. */
  MOST_ITERATIONS: 4096,
  /** No real veil is this. It marks a flake for which `motion` ran out of iterations. */
  OVERRUN_VEIL: -2,
  /** The texture of a gathering's targets is 2 to this power wide. */
  TARGET_WIDTH_BITS: 9,
  /** Seconds for which released flakes may pour down. */
  LONGEST_DROP: 6,
  MOST_BURSTS: 8,
} as const;

/** Code that a shader has or lacks: 1 or 0. A program holds only what is in use. */
export type Switches = Partial<
  Record<'HAS_AIR' | 'HAS_LAMPS' | 'HAS_BLUR' | 'HAS_ICICLES' | 'HAS_HEAP' | 'HAS_GATHER', number>
>;

const ALL_OFF: Switches = { HAS_AIR: 0, HAS_LAMPS: 0, HAS_BLUR: 0, HAS_ICICLES: 0, HAS_HEAP: 0, HAS_GATHER: 0 };

/** The lines that give a shader its constants. */
export function definesFor(switches: Switches, hooks: readonly { name: HookName }[]): string[] {
  const has = (hook: HookName) => Number(hooks.some(({ name }) => name === hook));
  const hooked = {
    HAS_MOTION: has('motion'),
    HAS_FLAKE_SIZE: has('flakeSize'),
    HAS_FLAKE_COLOR: has('flakeColor'),
    HAS_PILE_COLOR: has('pileColor'),
  };
  const constants = { ...SHARED, MOST_LAMPS: LIMITS.lights, TAKEN, ...ALL_OFF, ...switches, ...hooked };
  return Object.entries(constants).map((pair) => `#define ${pair.join(' ')}`);
}
