#version 300 es
// A band along each ledge, tall enough for a full pile.

#include lib/view.glsl

// x and y in the rest frame, the place along the cells, and the distance to a free end.
layout(location = 0) in vec4 a_band;
out vec3 v_place;

uniform mat3x2 u_toView;

void main() {
  v_place = a_band.zyw;
  gl_Position = toClip(u_toView * vec3(a_band.xy, 1.0));
}
