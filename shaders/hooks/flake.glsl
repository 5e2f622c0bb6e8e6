#include ../lib/view.glsl
#include ../lib/hash.glsl
#include ../lib/flake.glsl

#if HAS_MOTION || HAS_FLAKE_COLOR || HAS_FLAKE_SIZE
// The flake of this index, if it were at this place in the sky.
Flake flakeAt(int index, vec2 uv) {
  float nearness = nearnessOf(index);
  float diameter = diameterAt(nearness);
  // The traits are hashed: those of `traitsOf` lie on a lattice, which shows as stripes when two of them make a place.
  return Flake(inView(uv, marginFor(diameter)), nearness, diameter, random(index, 2.0 * MOST_FALLS + 2.0), index);
}
#endif
