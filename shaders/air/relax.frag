#version 300 es
// One Jacobi round towards the pressure that leaves no cell gaining or losing air. It acts only through open faces.
precision highp float;

#include ../lib/grid.glsl

in vec2 v_uv;
out vec4 o_pressure;

uniform highp sampler2D u_pressure;

// A cell that is walled in would have no bound on its pressure, so each leaks a little.
const float LEAK = 0.004;
const float HIGHEST = 60000.0;

void main() {
  vec4 here = cellAt(u_pressure, vec2(0.0));
  vec4 right = cellAt(u_pressure, RIGHT);
  vec4 below = cellAt(u_pressure, DOWN);
  vec4 around = vec4(cellAt(u_pressure, LEFT).x, cellAt(u_pressure, UP).x, right.x, below.x);
  vec4 open = vec4(here.zw, right.z, below.w * hasNeighbours(v_uv).y);
  float total = dot(open, vec4(1.0));
  float pressure = (dot(open, around) - here.y * min(total, 1.0)) / (total + LEAK);
  o_pressure = vec4(clamp(pressure, -HIGHEST, HIGHEST), here.yzw);
}
