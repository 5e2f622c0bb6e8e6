#version 300 es
// One quad for each sprite of a heap. It unfolds as the pile's depth reaches it.

#include lib/view.glsl
#include lib/hash.glsl
#include lib/lamplit.glsl
#include lib/profile.glsl

// The foot of its stack in the rest frame, its cell, and its height in the stack.
layout(location = 0) in vec4 a_sprite;
// The number from 0 to 1 that chooses its picture, and its angle.
layout(location = 1) in vec2 a_look;
out vec2 v_place;
// The number of its picture, and its brightness.
out vec2 v_look;

uniform mat3x2 u_toView;
uniform float u_sprites;
uniform float u_spriteSize;

void main() {
  vec4 pile = profileAt(int(a_sprite.z));
  vec4 chance = traitsOf(int(1e5 * a_look.x));
  float buried = pile.y - a_sprite.w;
  float arrival = smoothstep(0.0, 0.25, buried) * step(0.0, pile.w);

  // It lies at any angle, and is seen from the side, so it is flattened.
  v_place = quadCorner(gl_VertexID);
  vec2 offset = turn(a_look.y) * v_place * vec2(1.0, 0.6 + 0.35 * chance.y) * (0.4 + 0.2 * chance.z);
  vec2 middle = vec2(0.4 * (chance.y - 0.5), -0.1);
  vec2 point = u_toView * vec3(a_sprite.xy + (middle + offset * sqrt(arrival)) * u_spriteSize - vec2(0.0, a_sprite.w), 1.0);
  float brightness = 1.0 - 0.4 * smoothstep(0.1, 1.2, buried / u_spriteSize) - 0.1 * chance.x;
  v_look = vec2(floor(a_look.x * u_sprites), brightness);
  catchLightAt(point);
  gl_Position = toClip(point);
}
