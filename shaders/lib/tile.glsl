// A surface's tile holds its grains with the ledges unrolled: cells run along x and wrap into rows,
// and y is the height over the outline. So its size follows the length of the ledges, not the shape's box.

// Width and height of the tile, height of a row, and the margin around a row, in px.
uniform vec4 u_tile;

const float ROW_CELLS = float(1 << ROW_CELLS_BITS);

// From 0 to 1 over the tile.
vec2 inTile(vec2 place, float row) {
  return (vec2(place.x - row * ROW_CELLS, place.y + row * u_tile.z) + u_tile.w) / u_tile.xy;
}
