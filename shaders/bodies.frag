#version 300 es
precision highp float;

#include lib/dyed.glsl
#include lib/glowing.glsl
#include lib/body.glsl

in vec4 v_lobes;
in vec4 v_frame;
out vec4 o_color;

void main() {
  float density = streakAt((2.0 * gl_PointCoord - 1.0) * v_frame.z, v_lobes, v_frame.xy);
  // The vertex shader sends the opacity as the depth.
  o_color = dyed(glowing(bodySnow(density, v_frame.w) * gl_FragCoord.z));
}
