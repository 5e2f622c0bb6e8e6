#version 300 es
// One box that is kept clear of flakes.

#include lib/view.glsl

// From the box's middle, in px.
out vec2 v_offset;

// Its middle in the view, and half its size with the feather.
uniform vec4 u_box;

void main() {
  v_offset = quadCorner(gl_VertexID) * u_box.zw;
  gl_Position = toClip(u_box.xy + v_offset);
}
