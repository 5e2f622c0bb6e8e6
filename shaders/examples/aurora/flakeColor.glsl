uniform float u_glow;

vec4 flakeColor(Flake flake, vec4 color) {
  vec4 t = flake.traits;
  if (t.w < 0.25 || flake.diameter > 5.0) return color;

  // Green at the curtain's hem, and violet where it fades.
  vec3 green = vec3(0.35, 1.5, 0.75);
  vec3 violet = vec3(1.1, 0.45, 1.3);
  vec3 light = mix(green, violet, smoothstep(0.45, 0.85, t.y));
  float ends = smoothstep(0.0, 0.1, t.x * (1.0 - t.x));
  return mix(color, vec4(light, 1.0 - 0.6 * t.y), u_glow)
    * vec4(1.0, 1.0, 1.0, ends * ends);
}
