uniform float u_share;

vec4 flakeColor(Flake flake, vec4 color) {
  if (flake.traits.w > u_share) return color;

  // A ring of light runs out along the arms.
  float far = distance(flake.position, u_view * vec2(0.5, 0.4));
  float ring = smoothstep(0.5, 1.0, sin(0.025 * far - 2.0 * u_time));
  vec3 light = mix(vec3(0.9, 1.3, 1.5), vec3(2.0, 1.5, 0.8), ring);
  return vec4(light, color.a + 0.4 * ring);
}
