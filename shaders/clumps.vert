#version 300 es
// Snow that was shed, on its way down.

#include lib/view.glsl

// x and y in the world, radius, opacity.
layout(location = 0) in vec4 a_clump;
// The place on the clump, its radius and its opacity.
out vec4 v_clump;

uniform vec2 u_origin;

void main() {
  vec2 corner = quadCorner(gl_VertexID) * 1.25;
  v_clump = vec4(corner, a_clump.zw);
  gl_Position = toClip(a_clump.xy - u_origin + corner * a_clump.z);
}
