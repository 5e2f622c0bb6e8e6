// Position and velocity.
uniform vec4 u_pointer;

const float STIR_RADIUS = 90.0;

// The flow around something that moves through air: with it in the middle, and back in two eddies at the sides.
vec2 stirAt(vec2 point) {
  vec2 offset = (point - u_pointer.xy) / STIR_RADIUS;
  vec2 push = u_pointer.zw;
  float across = push.x * offset.y - push.y * offset.x;
  return exp(-dot(offset, offset)) * (push + 2.0 * across * vec2(-offset.y, offset.x));
}
