#include ../lib/view.glsl
#include ../lib/hash.glsl
#include ../lib/flake.glsl

#if HAS_MOTION || HAS_FLAKE_COLOR
// The flake of this index, if it were at this place in the sky.
Flake flakeAt(int index, vec2 uv) {
  float nearness = nearnessOf(index);
  float diameter = diameterAt(nearness);
  return Flake(inView(uv, marginFor(diameter)), nearness, diameter, traitsOf(index));
}
#endif
