#version 300 es
precision highp float;

#include lib/dyed.glsl
#include lib/glowing.glsl
#include lib/body.glsl
#include lib/sprite.glsl

in vec4 v_place;
in vec4 v_traits;
in vec4 v_lobes;
in vec4 v_look;
in float v_rim;
out vec4 o_color;

// The direction in which ice branches: 60° from the arm.
const vec2 BRANCH = vec2(0.5, 0.8660254);

// Out of focus, a body's lobes draw together and the whole of it widens by this much.
const float BLURRED = 1.2;

float toNeedle(vec2 point, vec2 root, vec2 direction, float reach) {
  vec2 offset = point - root;
  return length(offset - direction * clamp(dot(offset, direction), 0.0, reach));
}

// Distance to the skeleton of a six-armed crystal. Three mirrors fold the plane onto half of one arm.
float toCrystal(vec2 point, vec4 traits) {
  const vec2 MIRROR = vec2(-0.5, 0.8660254);
  point = abs(point);
  point = abs(point - 2.0 * max(0.0, dot(point, MIRROR)) * MIRROR);
  float arm = toNeedle(point, vec2(0.0), vec2(1.0, 0.0), 0.88);
  float inner = toNeedle(point, vec2(0.24 + 0.16 * traits.x, 0.0), BRANCH, 0.12 + 0.16 * traits.y);
  float outer = toNeedle(point, vec2(0.54 + 0.14 * traits.z, 0.0), BRANCH, 0.14 + 0.14 * traits.w);
  return min(arm, min(inner, outer));
}

vec4 crystalAt(vec2 place, float pixel) {
  float gap = toCrystal(place, v_traits);
  float ice = 1.0 - smoothstep(0.055 - 0.5 * pixel, 0.055 + 0.6 * pixel, gap);
  float halo = 0.42 * max(1.0 - dot(place, place), 0.0) * (1.0 - smoothstep(0.0, 0.2 + pixel, gap));
  return snow(0.55 * ice, max(ice, halo));
}

// A picture has no formula to smear, so it is taken at several moments.
vec4 spriteAt(vec2 place, vec2 smear, float sprite) {
  const float MOMENTS = HAS_BLUR == 1 ? 12.0 : 1.0;
  vec4 sum = vec4(0.0);
  for (float moment = 0.5; moment < MOMENTS; moment++) {
    sum += pictureAt(place + (2.0 * moment / MOMENTS - 1.0) * smear, sprite);
  }
  return sum / MOMENTS;
}

void main() {
  float alpha = v_look.x;
  if (u_sprites > 0.0) {
    // Lamps tint a picture, and do not paint over it.
    o_color = dyed(spriteAt(v_place.xy, v_place.zw, v_look.w) * inGlow(vec4(1.0), v_glow) * alpha);
    return;
  }
  float density = streakAt(v_place.xy / BLURRED, v_lobes, v_place.zw / BLURRED);
  o_color = dyed(glowing(mix(bodySnow(density, v_rim), crystalAt(v_place.xy, v_look.y), v_look.z) * alpha));
}
