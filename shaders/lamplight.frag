#version 300 es
// The glow of all the lamps, as a small picture of the sky. A flake then looks it up once, however many they are.
precision highp float;

#include lib/view.glsl
#include lib/flake.glsl
#include lib/lamps.glsl

in vec2 v_uv;
out vec4 o_glow;

void main() {
  vec3 light = vec3(0.0);
  for (int lamp = 0; lamp < u_lampCount; lamp++) light += lightOf(lamp, inView(v_uv, u_margin));
  o_glow = glowOf(light);
}
