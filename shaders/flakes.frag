#version 300 es
precision highp float;

#include lib/snow.glsl

out vec4 o_color;

uniform float u_opacity;

const vec4 MARK = vec4(1.0, 0.36, 0.3, 1.0);

void main() {
  vec2 offset = 2.0 * gl_PointCoord - 1.0;
  float core = 1.0 - dot(offset, offset);
  float alpha = 4.0 * gl_FragCoord.z - 2.0;
  // Dim flakes are far ones, and a little bluer.
  float light = dotLight(core) * (0.8 + 0.2 * alpha * alpha);
  o_color = (alpha < 0.0 ? MARK : snow(light, alpha * u_opacity)) * dotAlpha(core);
}
