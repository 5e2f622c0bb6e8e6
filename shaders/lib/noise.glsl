#include hash.glsl

// Each knot swells and sinks at a rate of its own: a whole step of 1 / TIME_TURNS, so the clock wraps without a jump.
float knotAt(vec2 knot, vec2 knots) {
  // The half keeps a rounding error from landing on the far side of a wrap.
  vec2 wrapped = floor(mod(knot + 0.5, knots));
  vec4 chance = random(int(wrapped.x + 1024.0 * wrapped.y), knots.x);
  return sin(u_time * floor(14.0 + 40.0 * chance.y) / float(TIME_TURNS) + TAU * chance.x);
}

// Smooth noise from -1 to 1, in patches of about `size` px. It travels with the far flakes, and matches where flakes wrap.
float noiseAt(vec2 uv, vec2 size) {
  vec2 knots = max(round(skyFor(u_margin) / size), 2.0);
  vec2 place = (uv - vec2(u_carried, u_sunk)) * knots;
  vec2 knot = floor(place);
  vec2 blend = smoothstep(0.0, 1.0, place - knot);
  float upper = mix(knotAt(knot, knots), knotAt(knot + vec2(1.0, 0.0), knots), blend.x);
  float lower = mix(knotAt(knot + vec2(0.0, 1.0), knots), knotAt(knot + 1.0, knots), blend.x);
  return mix(upper, lower, blend.y);
}
