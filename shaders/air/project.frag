#version 300 es
// Lets the pressure push the air, which then flows around what it ran into.
precision highp float;

#include ../lib/grid.glsl

// The wake, its curl, and how solid the cell is.
out vec4 o_wake;

uniform highp sampler2D u_wake;
uniform highp sampler2D u_pressure;

void main() {
  vec4 wake = cellAt(u_wake, vec2(0.0));
  vec2 before = vec2(cellAt(u_pressure, LEFT).x, cellAt(u_pressure, UP).x);
  vec2 push = wake.zw * (before - cellAt(u_pressure, vec2(0.0)).x);
  // Pressure adds no curl, so that can be measured before the push.
  // Differences over two cells do not see a ripple of one, which confinement would otherwise feed.
  float curl = 0.5 * (cellAt(u_wake, RIGHT).y - cellAt(u_wake, LEFT).y - cellAt(u_wake, DOWN).x + cellAt(u_wake, UP).x);
  o_wake = vec4(wake.xy + push, curl, 1.0 - wake.z);
}
