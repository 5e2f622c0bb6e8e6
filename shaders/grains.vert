#version 300 es
// Stamps new grains from the static buffer into their surface's tile, once.

#include lib/view.glsl
#include lib/tile.glsl

// Place along the cells, height over the outline, radius.
layout(location = 0) in vec3 a_grain;
// The place on the grain, with its rim at 1, and its height.
out vec3 v_dome;

// -1 or 1. A grain at the end of a row belongs to two rows, so it is stamped for each of its sides.
uniform float u_side;

// Grains reach past their radius, so that neighbours merge into one mass.
const float MERGE = 1.7;

void main() {
  float reach = a_grain.z * MERGE;
  float row = floor(max(0.0, a_grain.x + u_side * reach) / ROW_CELLS);
  v_dome = vec3(quadCorner(gl_VertexID), 0.45 + 0.25 * a_grain.z);
  gl_Position = vec4(2.0 * inTile(a_grain.xy + v_dome.xy * reach, row) - 1.0, 0.0, 1.0);
}
