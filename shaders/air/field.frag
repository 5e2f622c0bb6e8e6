#version 300 es
// All that a flake needs of the air, in one texel.
precision highp float;
precision highp int;

#include ../lib/view.glsl
#include ../lib/flake.glsl
#include ../lib/wind.glsl
#include ../lib/noise.glsl
#include ../lib/grid.glsl

in vec2 v_uv;
// The velocity that the air gives a flake, the veil here, and how fast a flake takes that on.
out vec4 o_field;

uniform highp sampler2D u_wake;
uniform float u_step;

// Seconds by which a flake lags behind a turn of the air. That flings it out of eddies, and into sheets between them.
const float INERTIA = 0.025;
// Wind of this speed, in px/s, lifts all the snow that it can from a surface.
const float SCOURING = 260.0;

vec2 airAt(vec2 uv) {
  return windAt(uv) + texture(u_wake, uv + 0.5 * u_cell).xy;
}

// Banks of thicker snow, long in the wind, with wisps in them.
float banksAt(vec2 uv) {
  float banks = noiseAt(uv, vec2(520.0, 230.0));
  vec2 bent = uv + vec2(0.0, 0.09 * banks);
  return 0.52 + 0.36 * banks + 0.5 * noiseAt(bent, vec2(340.0, 70.0)) + 0.36 * noiseAt(bent, vec2(170.0, 30.0));
}

void main() {
  // A long, straight step is truest with the air at its middle.
  vec2 air = airAt(v_uv + (0.5 * u_step - INERTIA) * airAt(v_uv) / skyFor(u_margin));

  // Spindrift: fast air over a surface tears snow from it, in puffs.
  float shelf = max(0.0, texture(u_wake, v_uv + 2.0 * DOWN * u_cell).w - texture(u_wake, v_uv).w);
  float puffs = smoothstep(-0.5, 0.7, noiseAt(v_uv, vec2(70.0)));
  float spindrift = shelf * puffs * smoothstep(0.2, 1.0, length(air) / SCOURING);
  float veil = mix(clamp(banksAt(v_uv), 0.2, 1.3), 2.2, min(1.0, 4.0 * spindrift));
  o_field = vec4(air, veil, 0.7 + 14.0 * spindrift);
}
