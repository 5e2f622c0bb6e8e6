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

/** Rises smoothly from 0 at `from` to 1 at `to`. */
export function smoothstep(from: number, to: number, value: number): number {
  const t = clamp((value - from) / (to - from), 0, 1);
  return t * t * (3 - 2 * t);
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

/** The mean of the values within `radius` of each, in place. Towards an end it takes fewer, so a ramp stays a ramp. */
export function average(values: Float32Array, radius: number): void {
  const sums = new Float64Array(values.length + 1);
  for (let i = 0; i < values.length; i++) sums[i + 1] = sums[i] + values[i];
  for (let i = 0; i < values.length; i++) {
    const reach = Math.min(Math.round(radius), i, values.length - 1 - i);
    values[i] = (sums[i + reach + 1] - sums[i - reach]) / (2 * reach + 1);
  }
}

/** The stretches in which `values` is above zero. */
export function* runsOf(values: Float32Array): Generator<[from: number, to: number]> {
  for (let from = 0, to = 0; from < values.length; from = ++to) {
    while (values[to] > 0) to++;
    if (to > from) yield [from, to];
  }
}

/** Lowers values until none is more than `step` above the one beside it. */
export function erode(values: Float32Array, step: number): void {
  for (let i = 1; i < values.length; i++) values[i] = Math.min(values[i], values[i - 1] + step);
  for (let i = values.length - 2; i >= 0; i--) values[i] = Math.min(values[i], values[i + 1] + step);
}

/** Raises values until none is more than `step` below the one beside it. */
export function dilate(values: Float32Array, step: number): void {
  for (let i = 1; i < values.length; i++) values[i] = Math.max(values[i], values[i - 1] - step);
  for (let i = values.length - 2; i >= 0; i--) values[i] = Math.max(values[i], values[i + 1] - step);
}
