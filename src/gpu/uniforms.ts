/** The uniforms of a frame. Every pass is offered all of them, so a shader may declare any. */
export function createUniforms(seed: number) {
  return {
    u_seed: seed & 0xffffff,
    /** Seconds, wrapping at 128π, so that a rate in sixty-fourths runs on without a jump. */
    u_time: 0,
    u_step: 0,
    u_view: new Float32Array(2),
    u_origin: new Float32Array(2),
    u_shift: new Float32Array(2),
    u_pixelRatio: 1,

    u_sky: new Float32Array(2),
    u_margin: 0,
    u_rankStep: 0,
    u_size: new Float32Array(2),
    u_speed: new Float32Array(2),
    u_haze: new Float32Array(2),
    u_color: new Float32Array(4),
    u_opacity: 1,
    u_seeded: 0,
    u_sampled: 0,
    u_sprites: 0,

    u_sway: new Float32Array(3),
    u_wind: 0,
    u_waveX: new Float32Array(4),
    u_waveY: new Float32Array(4),
    u_wavePhase: new Float32Array(4),
    u_waveHeight: new Float32Array(4),
    u_veilX: new Float32Array(4),
    u_veilY: new Float32Array(4),
    u_pointer: new Float32Array(4),

    /** Views for shader work, each 0 or 1. */
    u_unlit: 0,
    u_markSample: 0,
  };
}

export type Uniforms = ReturnType<typeof createUniforms>;
