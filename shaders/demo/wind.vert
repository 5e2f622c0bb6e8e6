#version 300 es
// One arrow an instance, on a grid, along the same wind that moves the flakes.
precision highp float;
precision highp int;

#include ../lib/view.glsl
#include ../lib/flake.glsl
#include ../lib/wind.glsl

uniform vec2 u_grid;

out float v_strength;

// A shaft of two triangles and a head. x runs from tail to tip; y is across, in px.
const vec2 ARROW[9] = vec2[](
  vec2(0.0, -0.4), vec2(0.0, 0.4), vec2(0.7, 1.0),
  vec2(0.0, -0.4), vec2(0.7, 1.0), vec2(0.7, -1.0),
  vec2(0.7, -3.5), vec2(0.7, 3.5), vec2(1.0, 0.0)
);

void main() {
  int columns = int(u_grid.x);
  vec2 cell = (vec2(gl_InstanceID % columns, gl_InstanceID / columns) + 0.5) / u_grid;
  vec2 wind = windAt(cell);
  float speed = length(wind);
  vec2 along = wind / max(speed, 1e-3);
  v_strength = speed / (speed + 30.0);

  vec2 corner = ARROW[gl_VertexID];
  float reach = v_strength * 1.2 * u_view.x / u_grid.x;
  vec2 offset = along * (corner.x - 0.5) * reach + vec2(-along.y, along.x) * corner.y * min(reach / 16.0, 1.0);
  gl_Position = vec4((cell + offset / u_view) * vec2(2.0, -2.0) + vec2(-1.0, 1.0), 0.0, 1.0);
}
