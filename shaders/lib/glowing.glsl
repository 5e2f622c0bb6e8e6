// Snow in the lamplight that glow.glsl has caught for it.

#include snow.glsl

#if HAS_LAMPS
in vec4 v_glow;
#else
const vec4 v_glow = vec4(0.0);
#endif

vec4 glowing(vec4 color) {
  return inGlow(color, v_glow);
}
