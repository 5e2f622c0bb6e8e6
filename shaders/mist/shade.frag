#version 300 es
// Turns the gathered flakes into mist, and lights it.
precision highp float;

#include ../lib/snow.glsl
#include ../hooks/dye.glsl

in vec2 v_uv;
out vec4 o_color;

uniform highp sampler2D u_sums;
// The weight that a texel has gathered where the sky is even.
uniform float u_evenWeight;
uniform float u_thickness;
#if HAS_LAMPS
uniform mediump sampler2D u_lamplight;
#endif

// Some of the scene always shows through.
const float THICKEST = 0.7;

vec2 blurredSums() {
  vec2 texel = 1.0 / vec2(textureSize(u_sums, 0));
  vec2 sums = texture(u_sums, v_uv).xy;
  for (int corner = 0; corner < 4; corner++) {
    sums += texture(u_sums, v_uv + texel * (2.4 * vec2(corner & 1, corner >> 1) - 1.2)).xy;
  }
  return sums / 5.0;
}

#if HAS_FLAKE_COLOR
// The index of the mist's nearest flake.
uniform int u_first;

// The mean colour that a few of its flakes would have here, premultiplied. That of the real ones would shimmer.
vec4 meanDye() {
  const int ASKED = 8;
  vec4 sum = vec4(0.0);
  for (int i = 0; i < ASKED; i++) {
    Flake flake = flakeAt(u_first + i, v_uv);
    // So few stand for all only if they are evenly spread.
    flake.traits = traitsOf(flake.id);
    vec4 dye = dyeOf(flake, 1.0);
    sum += vec4(dye.rgb, 1.0) * dye.a;
  }
  return sum / float(ASKED);
}
#endif

void main() {
  // The number of flakes in a texel is mostly chance, and would show as grain. Their mean veil is smooth.
  // It gives way only where the air has swept the flakes out, or where there is hardly one.
  vec2 sums = blurredSums();
  float veil = sums.x / (sums.y + 0.04 * u_evenWeight + 0.4);
  vec4 glow = vec4(0.0);
#if HAS_LAMPS
  glow = texture(u_lamplight, v_uv);
#endif
  float depth = u_thickness * veil * (0.08 + 1.5 * veil * min(veil, 1.0) + 1.3 * glow.a);
  o_color = inGlow(snow(min(0.08 + 0.55 * veil, 0.8), THICKEST * (1.0 - exp(-depth / THICKEST))), glow);
#if HAS_FLAKE_COLOR
  o_color *= meanDye();
  o_color = min(o_color, o_color.a);
#endif
}
