#version 300 es
precision highp float;

// The veil that the flakes carry, and their number.
out vec4 o_sums;

void main() {
  // The weight falls to nothing at the edge, so a flake crosses from texel to texel without a flicker.
  vec2 tent = 1.0 - abs(2.0 * gl_PointCoord - 1.0);
  o_sums = vec4(4.0 * gl_FragCoord.z, 1.0, 0.0, 0.0) * tent.x * tent.y;
}
