// A real flake is a loose clump of crystals. Here it is three soft lobes, in a frame where its radius is 1.

// How far a body reaches.
const float BODY_REACH = 1.25;

// The places of two lobes, which turn about each other as it tumbles. The third keeps the balance.
vec4 lobesOf(vec4 traits, float time) {
  // Rates are whole steps of 1 / TIME_TURNS, so the clock wraps without a jump.
  vec2 turns = time * floor(190.0 * (traits.xy - 0.5)) / float(TIME_TURNS) + 40.0 * traits.zw;
  float opening = turns.x + 2.5 + 0.7 * sin(turns.y);
  return vec4(0.36 * vec2(cos(turns.x), sin(turns.x)), 0.54 * vec2(cos(opening), sin(opening)));
}

// From 0 at its edge to 1 at its heart.
float bodyAt(vec2 place, vec4 lobes) {
  vec2 large = place - lobes.xy;
  vec2 middling = place - lobes.zw;
  vec2 small = place + lobes.xy + lobes.zw;
  vec3 cores = max(1.0 - vec3(dot(large, large), dot(middling, middling), dot(small, small)) * vec3(1.3, 2.0, 3.2), 0.0);
  return min(dot(cores * cores, vec3(0.95, 0.75, 0.5)), 1.0);
}

// The same, smeared to either side by `smear`. A streak thins towards its ends.
float streakAt(vec2 place, vec4 lobes, vec2 smear) {
  float square = dot(smear, smear);
  float along = clamp(dot(place, smear) / (square + 0.3), -1.0, 1.0);
  return bodyAt(place - along * smear, lobes) * (1.0 - along * along * square / (square + 3.0));
}

// A streak spreads the flake's light, though by less than its length would: the eye expects to see it still.
float dimming(vec2 smear) {
  return inversesqrt(1.0 + 0.45 * length(smear));
}
