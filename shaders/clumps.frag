#version 300 es
precision mediump float;

#include lib/snow.glsl

in vec4 v_clump;
out vec4 o_color;

uniform vec4 u_color;

void main() {
  vec2 place = v_clump.xy;
  // The radius shrinks as the clump falls, which keeps its lumps turning.
  vec2 lumps = sin(2.6 * place.yx + v_clump.z * vec2(7.0, 11.0));
  float core = 1.0 - length(place + 0.14 * lumps);
  float alpha = smoothstep(-0.1, 0.15 + 0.4 / v_clump.z, core) * v_clump.w * u_color.a;
  o_color = snow(clamp(0.45 + 0.7 * core - 0.4 * place.y - 0.1 * place.x, 0.0, 1.0), alpha);
}
