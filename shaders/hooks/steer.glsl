// The caller's `motion`.

#include flake.glsl

#if HAS_MOTION
// In px/s.
const float FASTEST = 20000.0;

bool hasMotionOverrun = false;

// What is faster than that, or is no number, is ignored. The bits are compared, since a driver may assume that NaN never occurs.
vec2 steered(int index, vec2 uv, vec2 velocity) {
  iterationsLeft = MOST_ITERATIONS;
  vec2 own = motion(flakeAt(index, uv), velocity);
  if (iterationsLeft < 0) {
    hasMotionOverrun = true;
    own = velocity;
  }
  highp uvec2 sizes = floatBitsToUint(own) & 0x7fffffffu;
  return max(sizes.x, sizes.y) <= floatBitsToUint(FASTEST) ? own : velocity;
}
#endif
