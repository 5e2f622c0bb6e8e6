#version 300 es
// The fall through a steady wind. Some drivers run both sides of a branch, so here the swirls are compiled out.

const bool IS_CALM = true;

#include lib/fall.glsl

void main() {
  takeStep(a_state);
}
