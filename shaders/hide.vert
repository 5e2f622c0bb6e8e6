#version 300 es
// Closed surfaces, which rub out the snow that is behind them.

#include lib/view.glsl

// x and y in the rest frame, and the distances to the top and to the bottom of the solid there.
layout(location = 0) in vec4 a_corner;
// The same in the view.
out vec4 v_place;

uniform mat3x2 u_toView;

void main() {
  v_place = vec4(u_toView * vec3(a_corner.xy, 1.0), a_corner.zw);
  gl_Position = toClip(v_place.xy);
}
