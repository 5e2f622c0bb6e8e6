#version 300 es
// Small flakes, as points.

#include lib/view.glsl
#include lib/flake.glsl

layout(location = 0) in vec4 a_state;

// Opacity of the farthest flakes, and how deeply the veil varies it.
uniform vec2 u_haze;
uniform float u_opacity;
// Flakes before this index are highlighted, and so drawn opaque.
uniform int u_marked;

// A point smaller than this, in device pixels, twinkles as it crosses the grid. It is drawn dimmer instead.
const float SMALLEST = 1.8;

void main() {
  float nearness = nearnessOf(gl_VertexID);
  float diameter = diameterAt(nearness);
  float pixels = diameter * u_pixelRatio;
  float crispness = smoothstep(0.04, 0.36, nearness);
  float haze = u_haze.x * (1.0 + u_haze.y * (3.0 * a_state.w * a_state.w - 1.0));
  float alpha = mix(haze, 1.0, crispness) * clamp(pixels / SMALLEST, 0.6, 1.0) * u_opacity;
  alpha = gl_VertexID < u_marked ? 1.0 : min(alpha, 1.0);

  // A clipped point is slow on some drivers, and pops on others. So one that leaves stays at the edge, and fades there.
  vec2 place = toClip(inView(a_state.xy, u_margin)).xy;
  vec2 held = clamp(place, -1.0, 1.0);
  alpha *= max(0.0, 1.0 - dot(abs(place - held), u_view) / diameter);

  gl_PointSize = max(pixels, SMALLEST);
  // Nothing tests depth, so it carries the opacity, and a point needs no varying.
  gl_Position = vec4(held, 2.0 * alpha - 1.0, 1.0);
}
