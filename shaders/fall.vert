#version 300 es
// The fall through gusts, simulated air or the stir of a pointer.

const bool IS_CALM = false;

#include lib/fall.glsl

void main() {
  takeStep(a_state);
}
