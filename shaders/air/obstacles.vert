#version 300 es
// Closed surfaces, on the air's grid.

#include ../lib/view.glsl
#include ../lib/flake.glsl

layout(location = 0) in vec4 a_corner;
out vec2 v_velocity;
out vec2 v_point;

uniform mat3x2 u_toView;
// From the rest frame to the velocity there.
uniform mat3x2 u_toVelocity;

void main() {
  v_velocity = u_toVelocity * vec3(a_corner.xy, 1.0);
  v_point = u_toView * vec3(a_corner.xy, 1.0);
  gl_Position = vec4(2.0 * inSky(v_point) - 1.0, 0.0, 1.0);
}
