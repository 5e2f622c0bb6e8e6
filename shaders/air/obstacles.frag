#version 300 es
precision highp float;

#include ../lib/opening.glsl

in vec2 v_velocity;
in vec2 v_point;
out vec4 o_obstacle;

void main() {
  if (!isInOpening(v_point)) discard;
  o_obstacle = vec4(v_velocity, 0.0, 1.0);
}
