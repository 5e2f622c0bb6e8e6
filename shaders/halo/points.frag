#version 300 es
precision highp float;

#include light.glsl

in vec4 v_frame;
out vec4 o_color;

void main() {
  // The vertex shader sends the opacity as the depth.
  o_color = lightAt((2.0 * gl_PointCoord - 1.0) * v_frame.z, v_frame.xy, v_frame.w, gl_FragCoord.z);
}
