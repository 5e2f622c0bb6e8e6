// Hands the lamplight at a flake on to its fragments.

#if HAS_LAMPS
uniform mediump sampler2D u_lamplight;
out vec4 v_glow;
#endif

// Returns how brightly it is lit, from 0 to 1.
float catchLight(vec2 uv) {
#if HAS_LAMPS
  v_glow = textureLod(u_lamplight, uv, 0.0);
  return v_glow.a;
#else
  return 0.0;
#endif
}
