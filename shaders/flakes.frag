#version 300 es
precision mediump float;

#include lib/snow.glsl

in vec2 v_look;
out vec4 o_color;

const vec4 MARK = vec4(1.0, 0.36, 0.3, 1.0);

void main() {
  vec2 offset = 2.0 * gl_PointCoord - 1.0;
  float core = 1.0 - dot(offset, offset);
  float alpha = clamp(1.7 * core, 0.0, 1.0) * v_look.x;
  // A bright core in a blue rim glows on a dark sky, and still shows on a white one.
  o_color = v_look.y < 0.0 ? MARK * alpha : snow(clamp(1.3 * core - 0.25, 0.0, 1.0) * v_look.y, alpha);
}
