// x and y in the view, and radius.
uniform vec3 u_lamps[MOST_LAMPS];
// Colour times intensity.
uniform vec3 u_lampColors[MOST_LAMPS];
uniform int u_lampCount;

const float PALLOR = 0.56;

// The light of one lamp at a point. It is faint at the lamp's radius, and ends at twice that.
vec3 lightOf(int lamp, vec2 point) {
  vec2 offset = (point - u_lamps[lamp].xy) / u_lamps[lamp].z;
  float square = dot(offset, offset);
  float falloff = 1.0 / (1.0 + 4.0 * square);
  return 4.0 * falloff * falloff * max(0.0, 1.0 - 0.25 * square) * u_lampColors[lamp];
}

// Light as a glow: a premultiplied colour. All channels give way together, since clipping each would turn warm light green.
vec4 glowOf(vec3 light) {
  float strength = max(max(light.r, light.g), max(light.b, 1e-5));
  // Snow scatters a lamp's light together with the sky's, so it takes only a tint. Light adds up as squares.
  vec3 hue = light / strength;
  return vec4(sqrt(mix(hue * hue, vec3(1.0), PALLOR)), 1.0) * (1.0 - exp(-strength));
}

vec4 glowAt(vec2 point) {
  vec3 light = vec3(0.0);
  for (int lamp = 0; lamp < u_lampCount; lamp++) light += lightOf(lamp, point);
  return glowOf(light);
}
