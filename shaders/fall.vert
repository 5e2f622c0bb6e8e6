#version 300 es
// The fall through gusts, or past a moving pointer.

const bool IS_CALM = false;

#include lib/fall.glsl
