#version 300 es
// A band along each ledge, as tall as the deepest snow on the surface.

#include lib/view.glsl

// x and y in the rest frame, the place along the cells, and the distance to a free end.
layout(location = 0) in vec4 a_band;
out vec3 v_place;

uniform mat3x2 u_toView;
uniform float u_deepest;

void main() {
  float y = a_band.y - u_deepest * float(1 - gl_VertexID % 2);
  v_place = vec3(a_band.z, y, a_band.w);
  gl_Position = toClip(u_toView * vec3(a_band.x, y, 1.0));
}
