#version 300 es
precision highp float;
out vec4 color;

void main() {
  vec2 offset = 2.0 * gl_PointCoord - 1.0;
  color = vec4(max(0.0, 1.0 - dot(offset, offset)));
}
