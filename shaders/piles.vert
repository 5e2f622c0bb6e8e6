#version 300 es
// A band along each ledge, tall enough for the deepest snow on the surface and for its shadow.

#include lib/view.glsl

// x and y in the rest frame, the place along the cells, and the nearest place that has a profile.
layout(location = 0) in vec4 a_band;
out vec4 v_place;
#if HAS_LAMPS
out vec2 v_point;
#endif

uniform mat3x2 u_toView;
// The most snow over any bed, and under any.
uniform vec2 u_reach;

void main() {
  // Shallow snow throws a short shadow, and the last of any is too faint to see.
  float seen = 0.8 * min((1.0 + 0.5 * u_reach.x) / float(SHADOW), 1.0);
  float y = a_band.y + (gl_VertexID % 2 == 0 ? -u_reach.x - seen * float(HALO) : u_reach.y + seen * float(SHADOW));
  v_place = vec4(a_band.z, y, a_band.w, a_band.x);
  vec2 point = u_toView * vec3(a_band.x, y, 1.0);
#if HAS_LAMPS
  v_point = point;
#endif
  gl_Position = toClip(point);
}
