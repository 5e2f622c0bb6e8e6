#version 300 es
// Adds the farthest flakes into a small picture of the sky, each as a soft spot.

#include ../lib/view.glsl
#include ../lib/flake.glsl

layout(location = 0) in vec4 a_state;

void main() {
  // The depth carries the flake's veil, which is under 4, and saves a varying.
  float veil = abs(a_state.w) * opacityIn(a_state.z);
  gl_PointSize = 2.0;
  gl_Position = vec4(2.0 * a_state.xy - 1.0, 0.5 * veil - 1.0, 1.0);
}
