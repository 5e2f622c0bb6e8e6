#version 300 es
// One quad for each icicle. Its length follows the depth of the snow that feeds it.

#include lib/view.glsl
#include lib/lamplit.glsl
#include lib/profile.glsl

// Its root in the rest frame, its cell, and its full length.
layout(location = 0) in vec4 a_icicle;
// A number of its own, and 1 if it hangs from the hem of a mantle.
layout(location = 1) in vec2 a_kind;
// The place on it in px, its length now, and a number of its own.
out vec4 v_ice;

uniform mat3x2 u_toView;
// The depth at which it is full grown.
uniform float u_ripe;
// The share of its length that it has had the time to grow.
uniform float u_frost;

void main() {
  vec4 snow = profileAt(int(a_icicle.z));
  float grown = a_icicle.w * min(snow.y / u_ripe, u_frost) * smoothstep(0.0, 1.0, snow.w);
  // One that has hardly begun has no quad.
  vec2 corner = quadCorner(gl_VertexID) * step(0.5, grown);
  vec2 place = corner * (vec2(0.11, 0.5) * grown + 1.5) + vec2(0.0, 0.5 * grown);
  vec2 point = u_toView * vec3(a_icicle.xy + place + vec2(0.0, a_kind.y * max(0.0, snow.z - 4.0)), 1.0);
  v_ice = vec4(place, grown, a_kind.x);
  catchLightAt(point);
  gl_Position = toClip(point);
}
