#version 300 es
precision highp float;

#include lib/dyed.glsl
#include lib/glowing.glsl

out vec4 o_color;

void main() {
  vec2 offset = 2.0 * gl_PointCoord - 1.0;
  float core = 1.0 - dot(offset, offset);
  // The vertex shader sends the opacity as the depth.
  float alpha = gl_FragCoord.z;
  // Dim flakes are far ones, and a little bluer.
  o_color = dyed(glowing(snow(flakeLight(core) * (0.8 + 0.2 * alpha * alpha), max(core, 0.0) * alpha)));
}
