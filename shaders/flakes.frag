#version 300 es
precision mediump float;

#include lib/snow.glsl

in vec2 v_look;
out vec4 o_color;

const vec4 MARK = vec4(1.0, 0.36, 0.3, 1.0);

void main() {
  vec2 offset = 2.0 * gl_PointCoord - 1.0;
  float core = 1.0 - dot(offset, offset);
  vec4 color = v_look.y < 0.0 ? MARK : snow(dotLight(core) * v_look.y, 1.0);
  o_color = color * (dotAlpha(core) * v_look.x);
}
