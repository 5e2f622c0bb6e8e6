// The caller's `flakeColor`. It takes the place of the `color` setting for one flake.

#include flake.glsl

#if HAS_FLAKE_COLOR
uniform vec3 u_tint;

vec4 dyeOf(Flake flake, float alpha) {
  vec4 usual = vec4(u_tint, min(alpha, 1.0));
  iterationsLeft = MOST_ITERATIONS;
  vec4 own = flakeColor(flake, usual);
  if (iterationsLeft < 0) own = usual;
  // Above 1, a channel outshines the flake's shading.
  return clamp(own, vec4(0.0), vec4(4.0, 4.0, 4.0, 1.0));
}
#endif
