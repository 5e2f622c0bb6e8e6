#include motion.glsl

uniform float u_shutter;

// Half of the way that a flake goes while the shutter is open, in px, and at most `longest`.
// It comes from the flake's velocity at this instant, so the frame rate has no part in it.
vec2 smearOf(int index, float nearness, vec2 uv, float longest) {
#if HAS_BLUR
  Gait gait = gaitOf(index, nearness);
#if HAS_AIR
  vec2 velocity = velocityInField(textureLod(u_field, uv, 0.0), gait);
#else
  vec2 velocity = velocityIn(windAt(uv), gait) + stirAt(inView(uv, u_margin));
#endif
  velocity.x += gait.sway.x * gait.sway.z * cos(gait.sway.y);
#if HAS_MOTION
  velocity = steered(index, uv, velocity);
#endif
  vec2 smear = 0.5 * u_shutter * velocity;
  return smear * min(1.0, longest / (length(smear) + 1e-3));
#else
  return vec2(0.0);
#endif
}
