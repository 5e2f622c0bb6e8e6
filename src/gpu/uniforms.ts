/**
 * The uniforms of a frame. Every pass is offered all of them, so a shader may declare any.
 * Fractions live in arrays, even single ones: read from a plain field, each would be copied to the heap.
 */
export function createUniforms(seed: number) {
  return {
    u_seed: seed & 0xffffff,
    /** Seconds, wrapping at 128π, so that a rate in sixty-fourths runs on without a jump. */
    u_time: new Float32Array(1),
    u_step: new Float32Array(1),
    u_view: new Float32Array(2),
    u_origin: new Float32Array(2),
    u_shift: new Float32Array(2),
    u_pixelRatio: new Float32Array(1),

    u_margin: new Float32Array(1),
    u_rankStep: new Float32Array(1),
    u_size: new Float32Array(2),
    u_speed: new Float32Array(2),
    u_haze: new Float32Array(2),
    /** Replaced, never changed, so that the renderer can tell a new one. */
    u_color: new Float32Array(4),
    u_opacity: new Float32Array(1),
    u_seeded: 0,
    u_sampled: 0,
    u_sprites: 0,

    u_sway: new Float32Array(3),
    u_wind: new Float32Array(1),
    u_swirl: new Float32Array(1),
    u_carried: new Float32Array(1),
    u_slant: new Float32Array(1),
    u_pointer: new Float32Array(4),

    /** Views for shader work: 1 for unlit piles, and how many of the first flakes to colour. */
    u_unlit: 0,
    u_marked: 0,
  };
}

export type Uniforms = ReturnType<typeof createUniforms>;
