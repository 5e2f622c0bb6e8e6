#version 300 es
// The grid holds the wake: how the air differs from the open wind. This carries it along, stirs it and stops it at solids.
precision highp float;
precision highp int;

#include ../lib/view.glsl
#include ../lib/flake.glsl
#include ../lib/wind.glsl
#include ../lib/noise.glsl
#include ../lib/stir.glsl
#include ../lib/grid.glsl

in vec2 v_uv;
// The wake, and how open the left and the top face are.
out vec4 o_wake;

// The wake, and its curl.
uniform highp sampler2D u_wake;
// The velocity of what is solid, and how solid it is.
uniform highp sampler2D u_obstacles;
uniform float u_step;
uniform vec2 u_shift;
uniform float u_turbulence;

// Rates, a second. The wake dies away, so it never outgrows the wind that feeds it.
const float CALMING = 0.3;
const float CONFINEMENT = 6.0;
const float BUFFETING = 1.1;
const float STIRRING = 3.5;
const float BUFFET_SIZE = 150.0;
// In px/s, and well within a half float.
const float FASTEST = 12000.0;

// A grid smears eddies away. This winds them up again, by a push around the nearest peak of curl.
vec2 confinement() {
  vec2 uphill = vec2(
    abs(cellAt(u_wake, RIGHT).z) - abs(cellAt(u_wake, LEFT).z),
    abs(cellAt(u_wake, DOWN).z) - abs(cellAt(u_wake, UP).z)
  );
  return cellAt(u_wake, vec2(0.0)).z * vec2(uphill.y, -uphill.x) / (length(uphill) + 2.0);
}

// The curl of noise, which keeps eddies coming in the open sky.
vec2 buffet() {
  const vec2 SIZE = vec2(BUFFET_SIZE);
  vec2 beside = vec2(noiseAt(v_uv + DOWN * u_cell, SIZE), noiseAt(v_uv + RIGHT * u_cell, SIZE));
  return (beside - noiseAt(v_uv, SIZE)) * vec2(1.0, -1.0) * 0.5 * SIZE / (u_cell * skyFor(u_margin));
}

void main() {
  vec2 sky = skyFor(u_margin);
  vec2 wind = windAt(v_uv);
  vec2 here = v_uv + u_shift / sky;
  vec2 source = here - u_step * (wind + texture(u_wake, here).xy) / sky;
  // Air that a scroll brings into the sky has met nothing yet.
  float isKnown = step(abs(here.y - 0.5), 0.5);
  vec2 wake = isKnown * exp(-CALMING * u_step) * texture(u_wake, source).xy;

  // Eddies are fed only while they are slower than the weather.
  float weather = abs(u_wind) + u_swirl + 20.0;
  float hunger = u_turbulence * max(0.0, 1.0 - length(wake) / (1.4 * weather));
  wake += u_step * hunger * (CONFINEMENT * confinement() + BUFFETING * weather * buffet());
  wake += u_step * STIRRING * stirAt(inView(v_uv, u_margin));

  vec4 left = texture(u_obstacles, v_uv + 0.5 * LEFT * u_cell);
  vec4 top = texture(u_obstacles, v_uv + 0.5 * UP * u_cell);
  vec2 solid = vec2(left.a, top.a);
  wake = wake * (1.0 - solid) + vec2(left.x, top.y) - wind * solid;
  o_wake = vec4(clamp(wake, -FASTEST, FASTEST), 1.0 - solid) * vec2(1.0, hasNeighbours(v_uv).x).xyxy;
}
