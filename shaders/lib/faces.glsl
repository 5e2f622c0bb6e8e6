#include texel.glsl

// For each cell, two stretches of y in which the shape shows through its own snow: the solid under it, and that over it.
uniform highp sampler2D u_faces;

// Within one solid they run smoothly from cell to cell. Where that ends, the nearer cell counts.
vec4 facesAt(int cell, float along) {
  vec4 left = texelFetch(u_faces, texelOf(cell, ROW_CELLS_BITS), 0);
  vec4 change = texelFetch(u_faces, texelOf(cell + 1, ROW_CELLS_BITS), 0) - left;
  vec4 jumps = step(5.0, abs(change));
  return left + change * (jumps * step(0.5, along) + (1.0 - jumps) * clamp(along, 0.0, 1.0));
}

// From 0 to 1 over the pixel at which `y` passes `edge`.
float past(float edge, float y, float pixel) {
  return clamp(0.5 + (y - edge) / pixel, 0.0, 1.0);
}
