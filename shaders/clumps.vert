#version 300 es
// What the piles have shed, on its way down.

#include lib/view.glsl
#include lib/flake.glsl
#include lib/glow.glsl

// x and y in the view, and half of the length and of the thickness.
layout(location = 0) in vec4 a_clump;
// The angle, the kind, a number of its own from 0 to 1, and the share of its life that is over.
layout(location = 1) in vec4 a_look;
// The place on the clump in px, and its half sizes.
out vec4 v_place;
out vec4 v_look;
out mat2 v_turn;

void main() {
  bool isPowder = a_look.y == 1.0;
  vec2 size = a_clump.zw * (isPowder ? 0.8 + 1.9 * sqrt(a_look.w) : 1.0);
  vec2 place = quadCorner(gl_VertexID) * (isPowder ? size : 1.15 * size + 1.0);
  v_place = vec4(place, size);
  v_look = a_look;
  v_turn = turn(a_look.x);
  catchLight(inSky(a_clump.xy));
  gl_Position = toClip(a_clump.xy + v_turn * place);
}
