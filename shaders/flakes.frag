#version 300 es
precision highp float;

#include lib/dyed.glsl
#include lib/glowing.glsl

out vec4 o_color;

// Dots have a rim only where no flake is much larger.
uniform float u_dotRim;

void main() {
  vec2 offset = 2.0 * gl_PointCoord - 1.0;
  float core = 1.0 - dot(offset, offset);
  // The vertex shader sends the opacity as the depth.
  float alpha = gl_FragCoord.z;
  o_color = dyed(glowing(snow(flakeLight(0.8 * core, u_dotRim), max(core, 0.0) * alpha)));
}
