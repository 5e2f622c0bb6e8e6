uniform float u_ribbons;

vec4 flakeColor(Flake flake, vec4 color) {
  float ribbon = floor(flake.traits.w * u_ribbons);
  vec3 hue = cos(1.3 * ribbon + vec3(0.0, 2.1, 4.2));
  return vec4(0.95 + 0.6 * hue, 0.85);
}
