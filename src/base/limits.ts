/** Past these a call is refused. They keep time and memory bounded. */
export const LIMITS = {
  flakes: 4_000_000,
  /** Points in one shape, after its curves are cut into segments. */
  points: 1_000_000,
  /** Width or height of a shape, as given and as transformed, in px. */
  extent: 100_000,
  /** Distance of any point from the origin, in px. */
  coordinate: 1e8,
  /** Summed width of a shape's edges, as transformed, in px. */
  outline: 2_000_000,
  surfaces: 2_000,
  lights: 16,
  /** Characters in the GLSL of one hook, and the number of `uniforms`. */
  shader: 100_000,
  uniforms: 128,
  /** Width or height given to `resize`, in px. */
  canvas: 32_768,
  /** Seconds in one call of `advance`. */
  advance: 86_400,
} as const;
