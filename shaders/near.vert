#version 300 es
// The few large flakes, as quads: a point's size is limited, and it pops at the edge of the view.

#include lib/view.glsl
#include lib/hash.glsl
#include lib/flake.glsl

layout(location = 0) in vec4 a_state;
// The place on the flake, with its rim at 1.
out vec2 v_place;
out vec4 v_traits;
// Opacity; width of a pixel on the flake; blur, or below zero for a crystal; sprite number.
out vec4 v_look;

uniform float u_time;
uniform float u_opacity;
uniform float u_sprites;

const float CRYSTAL_SHARE = 0.45;

void main() {
  float nearness = nearnessOf(gl_InstanceID);
  float diameter = diameterAt(nearness);
  // These salts lie past those that place the flakes. Its kind lasts, and its traits are new in each fall.
  vec4 kind = random(gl_InstanceID, 2.0 * MOST_FALLS + 1.0);
  bool tumbles = u_sprites > 0.0 || (kind.x < CRYSTAL_SHARE && diameter > 8.5);

  v_place = quadCorner(gl_VertexID);
  v_traits = random(gl_InstanceID, MOST_FALLS + a_state.z);
  vec2 offset = v_place;
  float facing = 1.0;
  if (tumbles) {
    // Rates are whole steps of 1 / TIME_TURNS, so the clock wraps without a jump.
    float spin = u_time * floor(100.0 * (kind.y - 0.5)) / float(TIME_TURNS) + TAU * kind.z;
    facing = 0.76 + 0.24 * cos(u_time * floor(50.0 + 60.0 * kind.w) / float(TIME_TURNS) + TAU * kind.y);
    offset = mat2(cos(spin), sin(spin), -sin(spin), cos(spin)) * (offset * vec2(facing, 1.0));
  }

  float blur = smoothstep(6.0, 13.0, diameter);
  float alpha = tumbles ? 0.6 + 0.4 * facing : mix(1.0, 0.55, blur);
  float pixel = 2.0 / (diameter * u_pixelRatio * facing);
  v_look = vec4(alpha * u_opacity, pixel, tumbles ? -1.0 : blur, mod(float(gl_InstanceID), max(u_sprites, 1.0)));
  gl_Position = toClip(inView(a_state.xy, marginFor(diameter)) + 0.5 * diameter * offset);
}
