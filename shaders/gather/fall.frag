#version 300 es
// A program needs a fragment shader even when the rasteriser is off.
void main() {}
