#version 300 es
precision highp float;

#include lib/glowing.glsl
#include lib/paint.glsl
#include lib/sprite.glsl

in vec2 v_place;
in vec2 v_look;
out vec4 o_color;

uniform float u_alpha;

void main() {
  vec4 picture = pictureAt(v_place, v_look.x) * vec4(vec3(v_look.y), 1.0);
  o_color = painted(picture * inGlow(vec4(1.0), v_glow), FACING) * u_alpha;
}
