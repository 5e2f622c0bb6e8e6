vec4 flakeColor(Flake flake, vec4 color) {
  if (flake.traits.w < 0.2) return vec4(vec3(0.6), 0.4 * color.a);

  // A spark cools as it climbs. Above 1, a colour glows.
  float height = 1.0 - flake.position.y / u_view.y;
  float heat = 1.0 - height / (0.3 + 0.9 * flake.traits.y);
  heat *= 0.85 + 0.15 * sin(9.0 * u_time + 60.0 * flake.traits.z);
  return vec4(2.0, 1.5 * heat, 0.7 * heat * heat, 2.5 * heat);
}
