vec4 pileColor(vec2 position, vec3 normal, vec4 color) {
  float pulse = sin(0.05 * position.x + 1.5 * u_time)
    * sin(0.021 * position.x - u_time);

  // Coals glow where snow would be in shadow.
  float heat = 1.75 - 1.5 * color.r + 0.18 * pulse;
  return vec4(1.6 * heat, 1.3 * heat - 0.45, heat - 0.85, 1.0);
}
