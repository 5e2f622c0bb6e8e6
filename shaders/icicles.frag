#version 300 es
precision highp float;

#include lib/glowing.glsl
#include lib/mass.glsl
#include lib/ice.glsl
#include lib/paint.glsl

in vec4 v_ice;
out vec4 o_color;

uniform float u_alpha;

void main() {
  o_color = painted(glowing(iceAt(v_ice.xy, v_ice.z, v_ice.w)), FACING) * smoothstep(0.5, 3.0, v_ice.z) * u_alpha;
}
