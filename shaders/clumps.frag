#version 300 es
precision highp float;
precision highp int;

#include lib/hash.glsl
#include lib/glowing.glsl
#include lib/mass.glsl
#include lib/ice.glsl
#include lib/paint.glsl
#include lib/sprite.glsl

in vec4 v_place;
in vec4 v_look;
in mat2 v_turn;
out vec4 o_color;

uniform float u_alpha;

const int POWDER = 1;
const int ICICLE = 2;
const int SPRITE = 3;

// A block with worn corners and broken ends, lit as the pile was.
vec4 slabAt(vec2 place, vec2 size, float chance) {
  vec2 waves = place.yx / size.y * vec2(2.3, 1.1) + chance * vec2(40.0, 70.0);
  float radius = 0.85 * min(size.x, size.y);
  place += radius * vec2(0.24, 0.11) * (sin(waves) + 0.5 * sin(2.7 * waves + 1.0));
  vec2 corner = max(abs(place) - size + radius, 0.0) * sign(place);
  vec4 grain = random(int(floor(0.6 * v_place.x) + 64.0 * floor(0.6 * v_place.y)), 999.0 * chance) - 0.5;
  float alpha = clamp(0.5 - (length(corner) - radius + 0.5 * grain.x) / (0.3 + 1.0 / u_pixelRatio), 0.0, 1.0);
  vec2 tilt = v_turn * (0.75 * corner / radius + vec2(0.0, 0.2) * place / size);
  return snow(mix(0.7, lightOn(normalOf(tilt), 0.18 * grain.y), smoothstep(0.5, 2.5, size.y)), alpha);
}

// A thin cloud with specks in it, one to a square. The squares spread as it does, and the specks keep their size.
vec4 powderAt(vec2 place, float radius, float chance, float age) {
  const float SQUARES = 3.5;
  vec2 square = floor(SQUARES * place / radius);
  vec4 speck = random(int(square.x + 64.0 * square.y), 999.0 * chance);
  // Its edge billows, or it would pass for a flake that is out of focus.
  vec2 waves = place.yx / radius * vec2(3.1, 4.3) + chance * vec2(40.0, 70.0);
  vec2 billowed = place / radius * vec2(1.25, 1.6) + 0.25 * sin(waves);
  float core = max(0.0, 1.0 - dot(billowed, billowed));
  float gap = distance(place, (square + 0.25 + 0.5 * speck.xy) * radius / SQUARES);
  float specks = clamp((0.35 + 0.5 * speck.z - gap) * u_pixelRatio + 0.5, 0.0, 1.0) * smoothstep(0.0, 0.3, core - speck.w - 0.4 * age);
  float cloud = 0.24 * core * core * (1.0 - age) * (0.75 + 0.25 * sin(1.7 * (waves.x + waves.y)));
  return snow(0.55 + 0.25 * specks, max(cloud, 0.85 * specks) * (1.0 - age * age));
}

void main() {
  int kind = int(v_look.y + 0.5);
  vec4 color;
  if (kind == POWDER) color = powderAt(v_place.xy, v_place.z, v_look.z, v_look.w);
#if HAS_ICICLES
  else if (kind == ICICLE) color = iceAt(vec2(-v_place.y, v_place.x + v_place.z), 2.0 * v_place.z, v_look.z);
#endif
  else color = slabAt(v_place.xy, v_place.zw, v_look.z);
  color = glowing(color);
#if HAS_HEAP
  // Taken outside any branch, where its derivatives are sound.
  vec4 picture = pictureAt(v_place.xy / v_place.zw, floor(v_look.z * u_sprites));
  if (kind == SPRITE) color = picture * inGlow(vec4(1.0), v_glow);
#endif
  o_color = painted(color, FACING) * u_alpha;
}
