// How a flake moves. The fall follows these laws, and so do the streaks.

#include view.glsl
#include hash.glsl
#include flake.glsl
#include order.glsl
#include wind.glsl
#include stir.glsl
#include ../hooks/steer.glsl

uniform vec2 u_speed;
// Amplitude, phase and radians a second.
uniform vec3 u_sway;
#if HAS_AIR
// See air/field.frag.
uniform highp sampler2D u_field;
#endif

const float FALL_SCALE = 1.0;
const float TYPICAL_NEARNESS = 0.27;

// What sets one flake's motion apart.
struct Gait {
  vec2 sink;
  // The same air moves a near flake further across the screen.
  float parallax;
  // The nearest fly in front of the scenery, where it hardly disturbs the wind.
  float freedom;
  // Amplitude, phase and radians a second.
  vec3 sway;
};

Gait gaitOf(int index, float nearness) {
  vec4 traits = flakeTraits(index);
  float speed = mix(u_speed.x, u_speed.y, min(1.0, nearness * (0.7 + 0.6 * traits.x) + 0.06 * traits.y));
  float parallax = clamp((speed + 1.0) / (mix(u_speed.x, u_speed.y, TYPICAL_NEARNESS) + 1.0), 0.5, 2.0);
  // Rates are whole steps of 1 / SWAY_TURNS, so the phase wraps without a jump.
  float rate = 1.0 + (floor(traits.z * 7.0) - 3.0) / float(SWAY_TURNS);
  float amplitude = u_sway.x * (0.6 + 0.4 * traits.y) * min(parallax, 1.0);
  vec3 sway = vec3(amplitude, u_sway.y * rate + TAU * traits.w, u_sway.z * rate);
  return Gait(vec2(0.0, speed * FALL_SCALE), parallax, 0.75 * smoothstep(0.1, 0.55, nearness), sway);
}

// In px/s, without the sway.
vec2 velocityIn(vec2 wind, Gait gait) {
  return gait.sink + gait.parallax * wind;
}

vec2 velocityInField(vec4 field, Gait gait) {
  return velocityIn(mix(field.xy, vec2(u_wind, 0.0), gait.freedom), gait);
}
