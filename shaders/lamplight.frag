#version 300 es
// The glow of all the lamps, as a small picture of the sky. A flake then looks it up once, however many they are.
precision highp float;

#include lib/view.glsl
#include lib/flake.glsl
#include lib/lamps.glsl

in vec2 v_uv;
out vec4 o_glow;

void main() {
  o_glow = glowAt(inView(v_uv, u_margin));
}
