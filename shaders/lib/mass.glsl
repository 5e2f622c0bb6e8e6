// The light on a mass of snow, settled or falling.

// Towards the sun, which is always a little in front.
uniform vec3 u_sun;

// `tilt` is 0 where the mass faces the eye, and a unit vector at its rim.
vec3 normalOf(vec2 tilt) {
  return vec3(tilt, sqrt(max(0.02, 1.0 - dot(tilt, tilt))));
}

// From 0 in shadow to 1 in full light. Light wraps far round it, since snow scatters it within.
float lightOn(vec3 normal, float bumps) {
  return 0.1 + 0.88 * smoothstep(-0.45, 0.95, dot(normal, u_sun) + bumps);
}
