#version 300 es
// Flakes that are too small to show a shape, as plain dots.

#include lib/point.glsl
#include lib/glow.glsl

layout(location = 0) in vec4 a_state;

void main() {
  float nearness = nearnessOf(gl_VertexID);
  float diameter = heldDiameter(a_state, freeDiameter(gl_VertexID, a_state.xy, diameterAt(nearness)));
  float pixels = diameter * u_pixelRatio;
  float alpha = opacityOf(a_state, nearness, pixels, catchLight(a_state.xy));
  gl_PointSize = max(pixels, SMALLEST);
  gl_Position = placePoint(a_state.xy, diameter, alpha);
}
