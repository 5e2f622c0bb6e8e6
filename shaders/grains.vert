#version 300 es
// Stamps new grains from the static buffer into their surface's tile, once.

#include lib/view.glsl
#include lib/hash.glsl
#include lib/tile.glsl

// Place along the cells, height over the outline, radius.
layout(location = 0) in vec3 a_grain;
// The place on the grain and on its plate of crust, each with its rim at 1, and the height of each.
out vec4 v_domes;
out vec2 v_heights;

// -1 or 1. A grain at the end of a row belongs to two rows, so it is stamped for each of its sides.
uniform float u_side;

// Grains reach past their radius, so that neighbours merge into one mass.
const float MERGE = 1.7;
// One grain in so many also bears a plate of crust, which is wide and low.
const float PLATE_SHARE = 0.1;
const vec2 PLATE = vec2(7.5, 4.0);

void main() {
  vec4 chance = random(int(a_grain.x * 8.0), a_grain.y * 64.0);
  bool hasPlate = chance.x < PLATE_SHARE;
  float reach = a_grain.z * MERGE;
  vec2 extent = hasPlate ? PLATE : vec2(reach);
  vec2 offset = quadCorner(gl_VertexID) * extent;
  float row = floor(max(0.0, a_grain.x + u_side * extent.x) / ROW_CELLS);
  v_domes = vec4(offset / reach, offset / PLATE);
  v_heights = vec2(0.45 + 0.25 * a_grain.z, hasPlate ? 0.6 + 0.4 * chance.y : 0.0);
  gl_Position = vec4(2.0 * inTile(a_grain.xy + offset, row) - 1.0, 0.0, 1.0);
}
