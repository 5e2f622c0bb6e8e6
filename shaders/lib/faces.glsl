#include texel.glsl

// For each cell, two stretches of y in which the shape shows through its own snow: the solid under it, and that over it.
uniform highp sampler2D u_faces;

struct Faces {
  float underTop, underBottom, overTop, overBottom;
};

// Within one solid they run smoothly from cell to cell. Where that ends, the nearer cell counts.
Faces facesAt(int cell, float along) {
  vec4 left = texelFetch(u_faces, texelOf(cell, ROW_CELLS_BITS), 0);
  vec4 change = texelFetch(u_faces, texelOf(cell + 1, ROW_CELLS_BITS), 0) - left;
  vec4 jumps = step(5.0, abs(change));
  vec4 here = left + change * (jumps * step(0.5, along) + (1.0 - jumps) * clamp(along, 0.0, 1.0));
  return Faces(here.x, here.y, here.z, here.w);
}

// From 0 to 1 over the pixel at which `y` passes `edge`.
float past(float edge, float y, float pixel) {
  return clamp(0.5 + (y - edge) / pixel, 0.0, 1.0);
}
