#version 300 es
precision highp float;

in vec2 v_offset;
out vec4 o_color;

uniform vec4 u_box;
// The radius of its corners, and how far beyond its edge flakes begin to fade.
uniform vec2 u_edge;

void main() {
  vec2 corner = abs(v_offset) - u_box.zw + u_edge.x + u_edge.y;
  float outside = length(max(corner, 0.0)) - u_edge.x;
  o_color = vec4(0.0, 0.0, 0.0, 1.0 - smoothstep(0.0, u_edge.y, outside));
}
