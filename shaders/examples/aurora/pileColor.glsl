uniform float u_glow; // 0.85, from 0 to 1
uniform float u_pace; // 0.7, from 0 to 4

vec4 pileColor(vec2 position, vec3 normal, vec4 color) {
  float time = u_pace * u_time;
  float wave = sin(position.x * 0.011 + time
    + 1.5 * sin(position.x * 0.004 - 0.6 * time));
  vec3 green = vec3(0.35, 1.0, 0.7);
  vec3 violet = vec3(0.8, 0.52, 1.0);
  vec3 sky = mix(green, violet, smoothstep(-0.5, 0.9, wave));

  // y points down, so this is what faces the sky.
  float lit = smoothstep(-0.7, 0.5, -normal.y);
  color.rgb *= mix(vec3(1.0), sky * (0.6 + 0.45 * lit), u_glow);
  return color;
}
