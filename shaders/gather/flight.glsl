// The way into the shape. Flakes wind along the arms of a whirl, whose eye crosses the shape as a pen would.

// The shares of the gathering that have passed at the start of this step and at its end.
uniform vec2 u_progress;
// The shape's left edge, the y of its middle, and its width.
uniform vec3 u_line;
// Whether the flakes come from another shape.
uniform bool u_morphs;

// The share of the gathering that one flake flies for.
const float FLIGHT = 0.62;
const float ARMS = 5.0;
// Radians that an arm turns as its radius grows by a factor of e, and the radius within which it turns no more.
const float TWIST = 1.25;
const float EYE = 50.0;

// How far along its flight a flake is, at the start of the step and at its end.
vec2 flightOf(vec2 target, float chance) {
  float place = clamp((target.x - u_line.x) / u_line.z, 0.0, 1.0);
  float start = (1.0 - FLIGHT) * mix(place, chance, 0.25);
  return clamp((u_progress - start) / FLIGHT, 0.0, 1.0);
}

// `left` is the share of its way that is left, before the step and after it.
vec2 whirled(vec2 point, vec2 target, vec2 flight, vec2 left, vec4 chance) {
  vec2 pen = vec2(u_line.x + u_line.z * smoothstep(0.1, 1.0, u_progress.y), u_line.y);
  vec2 eye = mix(pen, target, smoothstep(0.55, 0.95, flight.y));
  vec2 offset = point - eye;
  float radius = length(offset);
  float nearer = radius * left.y / left.x;
  float angle = atan(offset.y, offset.x + 1e-4);

  // Each flake makes for its own line along the nearest arm. Most of those lines are at the arm's middle.
  float arm = angle + TWIST * log(radius + EYE) + 0.16 * sin(0.017 * radius + 5.0 * u_progress.y) - 2.0 * u_progress.y;
  float aside = 2.0 * chance.y - 1.0;
  float pull = 1.0 - exp(-(5.0 + 14.0 * chance.z) * (flight.y - flight.x) * smoothstep(0.0, 0.2, flight.y));
  angle -= pull * sin(ARMS * arm + 1.6 * aside * aside * aside) / ARMS;
  angle += TWIST * log((radius + EYE) / (nearer + EYE));
  return eye + nearer * vec2(cos(angle), sin(angle));
}

vec2 flown(vec2 point, vec2 target, vec2 flight, vec4 chance) {
  vec2 left = 1.0 - smoothstep(0.0, 1.0, flight);
  if (left.y < 1e-5) return target;
  // From another shape, a flake that has not far to go only curves across. So words can be read while they are typed.
  vec2 across = target + turn((chance.y - 0.5) * (left.x - left.y)) * (point - target) * left.y / left.x;
  float isFar = u_morphs ? smoothstep(0.3, 0.6, distance(point, target) / (left.x * u_line.z)) : 1.0;
  return mix(across, whirled(point, target, flight, left, chance), isFar);
}
