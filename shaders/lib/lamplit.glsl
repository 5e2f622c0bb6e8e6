// As glow.glsl, for what may lie outside the sky: it sums the lamps, and does not look their light up.

#if HAS_LAMPS
#include lamps.glsl

out vec4 v_glow;
#endif

void catchLightAt(vec2 point) {
#if HAS_LAMPS
  v_glow = glowAt(point);
#endif
}
