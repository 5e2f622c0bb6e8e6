uniform float u_stripe; // 26, from 6 to 80

vec4 pileColor(vec2 position, vec3 normal, vec4 color) {
  // The normal wraps the stripes round the pile.
  float along = position.x + position.y + 7.0 * normal.z;
  float wave = sin(6.283 * along / u_stripe - u_time);
  float red = smoothstep(-0.2, 0.2, wave);
  color.rgb *= mix(vec3(1.08), vec3(1.1, 0.16, 0.22), red);
  return color;
}
