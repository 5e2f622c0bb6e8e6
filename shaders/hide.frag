#version 300 es
precision highp float;

#include lib/opening.glsl

in vec4 v_place;
out vec4 o_color;

uniform float u_hidden;

void main() {
  // The last pixel before an edge is only partly covered.
  vec2 cover = min(0.3 + v_place.zw / (fwidth(v_place.zw) + 1e-4), 1.0);
  o_color = vec4(0.0, 0.0, 0.0, isInOpening(v_place.xy) ? u_hidden * cover.x * cover.y : 0.0);
}
