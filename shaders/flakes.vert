#version 300 es
// Small flakes, as points.

#include lib/view.glsl
#include lib/flake.glsl

layout(location = 0) in vec4 a_state;

// Opacity of the farthest flakes, and how deeply the veil varies it.
uniform vec2 u_haze;
uniform float u_markSample;
uniform int u_sampled;

// A point smaller than this, in device pixels, twinkles as it crosses the grid. It is drawn dimmer instead.
const float SMALLEST = 1.8;

void main() {
  float nearness = nearnessOf(gl_VertexID);
  float diameter = diameterAt(nearness);
  float pixels = diameter * u_pixelRatio;
  float crispness = smoothstep(0.04, 0.36, nearness);
  float haze = u_haze.x * (1.0 + u_haze.y * (3.0 * a_state.w * a_state.w - 1.0));
  float alpha = mix(haze, 1.0, crispness) * clamp(pixels / SMALLEST, 0.6, 1.0);

  gl_PointSize = max(pixels, SMALLEST);
  gl_Position = toClip(inView(a_state.xy, marginFor(diameter)));
  // Nothing tests depth, so it carries the opacity, and a point needs no varying. Below zero it marks the sample.
  gl_Position.z = u_markSample > 0.0 && gl_VertexID < u_sampled ? -0.5 : 0.5 * alpha;
}
