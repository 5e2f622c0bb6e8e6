uniform vec2 u_eye;

vec4 flakeColor(Flake flake, vec4 color) {
  float reach = 0.42 * min(u_view.x, u_view.y);
  float far = distance(flake.position, u_eye * u_view) / reach;
  vec3 core = vec3(1.7, 1.1, 0.6);
  vec3 rim = vec3(0.95, 1.1, 1.2);
  color.rgb = mix(core, rim, smoothstep(0.2, 0.9, far));
  color.a += 0.6 * exp(-far * far);
  return color;
}
