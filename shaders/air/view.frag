#version 300 es
// For shader work: the simulated air as needles, over its curl in two colours and its obstacles in grey.
precision highp float;

#include ../lib/view.glsl
#include ../lib/flake.glsl

in vec2 v_uv;
out vec4 o_color;

uniform highp sampler2D u_field;
uniform highp sampler2D u_wake;

const float SPACING = 22.0;
const vec3 CLOCKWISE = vec3(1.0, 0.45, 0.15);
const vec3 ANTICLOCKWISE = vec3(0.1, 0.75, 1.0);

void main() {
  vec2 point = viewPoint(v_uv);
  vec4 wake = texture(u_wake, inSky(point));
  float spin = wake.z / (abs(wake.z) + 40.0);
  vec3 color = mix(CLOCKWISE * max(spin, 0.0) + ANTICLOCKWISE * max(-spin, 0.0), vec3(0.3), wake.w * wake.w);

  vec2 middle = (floor(point / SPACING) + 0.5) * SPACING;
  vec2 air = texture(u_field, inSky(middle)).xy;
  vec2 reach = 0.55 * SPACING * air / (length(air) + 80.0);
  float along = clamp(dot(point - middle, reach) / (dot(reach, reach) + 0.01), -1.0, 1.0);
  // A needle is thickest at its head.
  float needle = clamp(1.0 + 0.5 * along - length(point - middle - along * reach), 0.0, 1.0);
  o_color = mix(0.8 * vec4(color, 1.0), vec4(1.0), needle);
}
