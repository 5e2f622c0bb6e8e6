uniform vec2 u_view;
uniform float u_pixelRatio;

const float TAU = 6.2831853;

// From CSS pixels, with y down, to clip space.
vec4 toClip(vec2 point) {
  return vec4(point / u_view * vec2(2.0, -2.0) + vec2(-1.0, 1.0), 0.0, 1.0);
}

// From a place on the canvas, 0 to 1 with y up, to CSS pixels.
vec2 viewPoint(vec2 uv) {
  return vec2(uv.x, 1.0 - uv.y) * u_view;
}

// Turns clockwise, since y points down.
mat2 turn(float angle) {
  return mat2(cos(angle), sin(angle), -sin(angle), cos(angle));
}

// The corner, from -1 to 1, of a quad drawn as a strip of four vertices.
vec2 quadCorner(int vertex) {
  return vec2(vertex & 1, vertex >> 1) * 2.0 - 1.0;
}
