#include texel.glsl

// For each cell: the y of its bed, the snow over and under that, and how far it is from an end of the snow.
uniform highp sampler2D u_profile;

vec4 profileAt(int cell) {
  return texelFetch(u_profile, texelOf(cell, ROW_CELLS_BITS), 0);
}
