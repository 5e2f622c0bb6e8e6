/** The numbers on which TypeScript and the shaders must agree. Every shader gets each as an integer `#define`. */
export const SHARED = {
  /** How fast flakes recede with their rank in depth. */
  PERSPECTIVE: 5,
  /** `u_time` wraps after this many times 2π. A shader's rates must be multiples of 1 / TIME_TURNS, or they jump then. */
  TIME_TURNS: 64,
  /** The same for the phase of the sway. */
  SWAY_TURNS: 16,
  /** The texture of ended falls is 2 to this power wide. */
  ENDED_WIDTH_BITS: 7,
  /** A tile's cells wrap into rows of 2 to this power. */
  ROW_CELLS_BITS: 10,
} as const;

const DEFINES = Object.entries(SHARED).map(([name, value]) => `#define ${name} ${value}\n`);

/** A shader's text with the constants in it, under the first line, which must stay the version. */
export function withConstants(text: string): string {
  return text.replace('\n', `\n${DEFINES.join('')}`);
}
