uniform sampler2D u_picture;
uniform float u_scale;

vec4 pictureAt(vec2 position) {
  float side = u_scale * min(u_view.x, 0.6 * u_view.y);
  vec2 middle = u_view * vec2(0.5, 0.42);
  vec2 place = 0.5 + (position - middle) / side;
  return texture(u_picture, place);
}

uniform float u_dot; // 6, from 1 to 12

float flakeSize(Flake flake, float diameter) {
  // Flakes swell as they cross the picture.
  float inside = pictureAt(flake.position).a;
  float size = u_dot * (0.7 + 0.6 * flake.traits.x);
  return mix(diameter, size, inside);
}
