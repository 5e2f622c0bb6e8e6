// In this editor, every sampler2D holds a bauble.
uniform sampler2D u_picture;
uniform float u_scale; // 0.9, from 0.3 to 1.5

vec4 pictureAt(vec2 position) {
  float side = u_scale * min(u_view.x, 0.6 * u_view.y);
  vec2 middle = u_view * vec2(0.5, 0.42);
  vec2 place = 0.5 + (position - middle) / side;
  return texture(u_picture, place);
}

vec4 flakeColor(Flake flake, vec4 color) {
  vec4 paint = pictureAt(flake.position);
  color.a *= 0.6;
  return mix(color, vec4(1.4 * paint.rgb, 1.0), paint.a);
}
