#version 300 es
// Flakes of middle depth, as points that are large enough to hold a body and its streak.

#include lib/smear.glsl
#include lib/point.glsl
#include lib/glow.glsl
#include lib/body.glsl

layout(location = 0) in vec4 a_state;
out vec4 v_lobes;
// The smear and half the point's width, in radii, and how much of a rim it has.
out vec4 v_frame;

// In device pixels.
uniform float u_largestPoint;

// The lobes of a body with a smaller radius, in device pixels, would twinkle as they cross the grid.
const float FINEST = 1.15;
// A soft body looks smaller than a hard disc, so it is drawn wider, and fainter to match.
const float FLUFF = 1.2;

void main() {
  float nearness = nearnessOf(gl_VertexID);
  float diameter = heldDiameter(a_state, freeDiameter(gl_VertexID, a_state.xy, diameterAt(nearness)));
  float pixels = diameter * u_pixelRatio;
  float rim = rimOf(diameter);
  float radius = max(0.5 * pixels * (FLUFF + 0.15 * rim), FINEST);
  float room = max(0.0, 0.5 * u_largestPoint - BODY_REACH * radius);
  vec2 smear = smearOf(gl_VertexID, nearness, a_state.xy, room / u_pixelRatio) * u_pixelRatio / radius;
  smear *= 1.0 - holdOf(a_state).x;

  v_lobes = lobesOf(traitsOf(gl_VertexID), u_time) * smoothstep(0.5, 2.0, radius) * (1.0 - 0.45 * rim);
  v_frame = vec4(smear, BODY_REACH + max(abs(smear.x), abs(smear.y)), rim);
  float glow = catchLight(a_state.xy);
  float alpha = opacityOf(a_state, nearness, pixels, glow) * mix(dimming(smear) / FLUFF, 1.0, 0.6 * glow);
  gl_PointSize = 2.0 * radius * v_frame.z;
  gl_Position = placePoint(a_state.xy, diameter, alpha);
}
