// The air's grid lies over the sky. It wraps at the sides as flakes do, and is closed at the top and the bottom,
// so what flows out anywhere flows in elsewhere, and the snow stays even.
// A cell holds the flow through its left face and through its top face.

// The size of a cell, as a share of the sky.
uniform vec2 u_cell;

const vec2 LEFT = vec2(-1.0, 0.0);
const vec2 RIGHT = vec2(1.0, 0.0);
const vec2 UP = vec2(0.0, -1.0);
const vec2 DOWN = vec2(0.0, 1.0);

vec4 cellAt(highp sampler2D grid, vec2 offset) {
  ivec2 size = textureSize(grid, 0);
  ivec2 cell = ivec2(floor(gl_FragCoord.xy + offset));
  return texelFetch(grid, ivec2((cell.x + size.x) % size.x, clamp(cell.y, 0, size.y - 1)), 0);
}

// 1 where the cell above, or the cell below, is in the sky, and 0 where it is not.
vec2 hasNeighbours(vec2 uv) {
  return step(u_cell.yy, vec2(uv.y, 1.0 - uv.y));
}
