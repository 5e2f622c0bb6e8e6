#version 300 es
// A band along each ledge, tall enough for a full pile.

#include lib/view.glsl

// x and y in the rest frame, and the place along the cells.
layout(location = 0) in vec3 a_band;
// The place along the cells, and y in the rest frame.
out vec2 v_place;

uniform mat3x2 u_toView;

void main() {
  v_place = a_band.zy;
  gl_Position = toClip(u_toView * vec3(a_band.xy, 1.0));
}
