// Hands a flake's own colour on to its fragments.

#include ../hooks/dye.glsl

#if HAS_FLAKE_COLOR
out vec3 v_dye;
#endif

// Returns its opacity.
float takeDye(int index, vec2 uv, float alpha) {
#if HAS_FLAKE_COLOR
  vec4 dye = dyeOf(flakeAt(index, uv), alpha);
  v_dye = dye.rgb;
  return dye.a;
#else
  return alpha;
#endif
}
