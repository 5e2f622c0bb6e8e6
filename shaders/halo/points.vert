#version 300 es
// The halos of the flakes that are drawn as points.

#include ../lib/smear.glsl
#include ../lib/point.glsl
#include ../lib/body.glsl
#include reach.glsl

layout(location = 0) in vec4 a_state;
// The smear, half the point's width and the flake's radius, in reaches.
out vec4 v_frame;

// Flakes before this index have a streak.
uniform int u_bodies;
// In device pixels.
uniform float u_largestPoint;

void main() {
  float nearness = nearnessOf(gl_VertexID);
  float diameter = heldDiameter(a_state, freeDiameter(gl_VertexID, a_state.xy, diameterAt(nearness)));
  float room = 0.5 * u_largestPoint / u_pixelRatio;
  float reach = min(reachOf(diameter), room);
  float radius = 0.5 * max(diameter, SMALLEST / u_pixelRatio);
  vec2 smear = vec2(0.0);
  if (gl_VertexID < u_bodies) smear = smearOf(gl_VertexID, nearness, a_state.xy, min(room - reach, 40.0 / u_pixelRatio));
  smear *= 1.0 - holdOf(a_state).x;

  v_frame = vec4(smear, reach + max(abs(smear.x), abs(smear.y)), radius) / reach;
  float alpha = opacityOf(a_state, nearness, diameter * u_pixelRatio, 0.0) * dimming(smear / radius);
  gl_PointSize = 2.0 * reach * v_frame.z * u_pixelRatio;
  gl_Position = placePoint(a_state.xy, diameter, alpha * wrapFade(a_state.xy, reach, u_margin));
}
