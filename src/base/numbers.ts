export const TAU = 2 * Math.PI;

/** 24 bits that depend only on two integers. */
export function hashBits(a: number, b: number): number {
  let bits = Math.imul(a ^ (a >>> 15), 0x2c1b3c6d) ^ Math.imul(b, 0x9e3779b1);
  bits = Math.imul(bits ^ (bits >>> 16), 0x7feb352d);
  bits = Math.imul(bits ^ (bits >>> 15), 0x846ca68b);
  return (bits ^ (bits >>> 16)) >>> 8;
}

/** The same as a number in [0, 1). */
export function hash(a: number, b: number): number {
  return hashBits(a, b) / 0x1000000;
}

/** Smooth noise in [0, 1), with one bump or so to a unit of `x`. */
export function noise(seed: number, x: number): number {
  const knot = Math.floor(x);
  const t = x - knot;
  const from = hash(seed, knot);
  return from + (hash(seed, knot + 1) - from) * t * t * (3 - 2 * t);
}

export function clamp(value: number, min: number, max: number): number {
  return Math.min(Math.max(value, min), max);
}

/** `value` plus or minus whole ones, so that it lies from `from` up to `from + 1`. */
export function wrap(value: number, from: number): number {
  return value - Math.floor(value - from);
}

/** One pass of a 1-2-1 blur, in place. The two ends stay as they are. */
export function blur(values: Float32Array, from = 0, to = values.length): void {
  let left = values[from];
  for (let i = from + 1; i + 1 < to; i++) {
    const here = values[i];
    values[i] = (left + 2 * here + values[i + 1]) / 4;
    left = here;
  }
}
