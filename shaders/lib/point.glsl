// What flakes that are drawn as points have in common.

#include view.glsl
#include flake.glsl
#include dye.glsl
#include hold.glsl
#include order.glsl
#include ../hooks/size.glsl

// Opacity of the farthest flakes, and how deeply the veil varies it.
uniform vec2 u_haze;
// Flakes before this index are highlighted, and so drawn opaque.
uniform int u_marked;

// A point smaller than this, in device pixels, twinkles as it crosses the grid. It is drawn dimmer instead.
const float SMALLEST = 1.8;

// `glow` is how brightly the lamps light it.
float opacityOf(vec4 state, float nearness, float pixels, float glow) {
  float crispness = smoothstep(0.04, 0.42, nearness);
  float veil = HAS_GATHER == 1 && state.w >= float(TAKEN) ? 0.3 : min(state.w * state.w, 1.0);
  float haze = u_haze.x * (1.0 + u_haze.y * (3.0 * veil - 1.0));
  float alpha = mix(mix(haze, 1.0, crispness), 1.0, 0.8 * glow) * clamp(pixels / SMALLEST, 0.6, 1.0);
  alpha = takeDye(gl_VertexID, state.xy, heldOpacity(state, alpha * returnFade(gl_VertexID)));
  return gl_VertexID < u_marked ? 1.0 : min(alpha * opacityIn(state.z), 1.0);
}

// A clipped point is slow on some drivers, and pops on others. So one that leaves stays at the edge, and fades there.
// Nothing tests depth, so that carries the opacity, and saves a varying.
vec4 placePoint(vec2 uv, float diameter, float alpha) {
  vec2 place = toClip(inView(uv, u_margin)).xy;
  vec2 held = clamp(place, -1.0, 1.0);
  alpha *= max(0.0, 1.0 - dot(abs(place - held), u_view) / diameter) * sizeFade(uv, diameter, u_margin);
  // A gathered shape hides most of its flakes, which would crowd a few pixels for nothing.
  if (HAS_GATHER == 1 && alpha == 0.0) alpha = -1.0;
  return vec4(held, 2.0 * alpha - 1.0, 1.0);
}
