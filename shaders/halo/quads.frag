#version 300 es
precision highp float;

#include light.glsl

in vec4 v_place;
in vec2 v_look;
out vec4 o_color;

void main() {
  o_color = lightAt(v_place.xy, v_place.zw, v_look.x, v_look.y);
}
