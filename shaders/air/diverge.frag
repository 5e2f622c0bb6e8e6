#version 300 es
// Measures the air that each cell loses, and starts the pressure from where the last step left it.
precision highp float;

#include ../lib/grid.glsl

in vec2 v_uv;
// Pressure, outflow, and how open the left and the top face are.
out vec4 o_pressure;

uniform highp sampler2D u_wake;
uniform highp sampler2D u_pressure;
// The share of the last pressure to start from.
uniform float u_kept;

void main() {
  vec4 wake = cellAt(u_wake, vec2(0.0));
  // Nothing flows through the floor.
  float below = cellAt(u_wake, DOWN).y * hasNeighbours(v_uv).y;
  float outflow = cellAt(u_wake, RIGHT).x - wake.x + below - wake.y;
  o_pressure = vec4(u_kept * cellAt(u_pressure, vec2(0.0)).x, outflow, wake.zw);
}
