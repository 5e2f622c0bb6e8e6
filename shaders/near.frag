#version 300 es
precision highp float;

#include lib/snow.glsl

in vec2 v_place;
in vec4 v_traits;
in vec4 v_look;
out vec4 o_color;

uniform float u_sprites;
uniform mediump sampler2DArray u_spriteSheet;

// The direction in which ice branches: 60° from the arm.
const vec2 BRANCH = vec2(0.5, 0.8660254);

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

void main() {
  float alpha = v_look.x;
  float pixel = v_look.y;
  float blur = v_look.z;
  float core = 1.0 - dot(v_place, v_place);

  if (u_sprites > 0.0) {
    o_color = texture(u_spriteSheet, vec3(0.5 + 0.5 * v_place, v_look.w)) * alpha;
  } else if (blur < 0.0) {
    float gap = toCrystal(v_place, v_traits);
    float ice = 1.0 - smoothstep(0.055 - 0.5 * pixel, 0.055 + 0.6 * pixel, gap);
    float glow = 0.42 * max(core, 0.0) * (1.0 - smoothstep(0.0, 0.2 + pixel, gap));
    o_color = snow(0.72 * ice, max(ice, glow) * alpha);
  } else {
    // In focus this matches the points exactly. Out of focus it spreads into a soft glow.
    float density = mix(dotAlpha(core), smoothstep(0.0, 1.0, core), blur);
    o_color = snow(mix(dotLight(core), 0.3 + 0.35 * density, blur), density * alpha);
  }
}
