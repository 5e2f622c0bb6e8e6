// Points that are neighbours both in the buffer and on the screen draw faster. So each flake of a dense, far fall has a
// home, in rows that sink and drift with the far snow. Gusts carry it off, and now and then it dims and goes back.
// Both the homes and the flakes that have left them fill the sky evenly, so no mixture of the two shows a pattern.

#include hash.glsl
#include flake.glsl

// The first flake that has a home, and how many do.
uniform ivec2 u_ordered;

// How often a flake goes home while the far snow falls through the sky.
const float RETURNS = 4.0;
// The opacity with which it does, and the share of its time in which it fades, on each side of that.
const float DIMMEST = 0.2;
const float FADE = 0.06;
const ivec2 CELLS = ivec2(1 << ROW_FLAKES_BITS, 1 << LAYER_ROWS_BITS);
// Successive rows lie this many apart, so that even a few of them spread over the sky.
const int ROW_STRIDE = 7;

// Simulated air parts around the scenery, and homes would not.
bool hasHome(int index) {
  return HAS_AIR == 0 && uint(index - u_ordered.x) < uint(u_ordered.y);
}

// `chance` picks a place within its cell. A last layer that is not whole would show its rows, so there it picks any place.
vec2 homeOf(int index, vec2 chance) {
  ivec2 cell = ivec2(index, (index >> ROW_FLAKES_BITS) * ROW_STRIDE) & (CELLS - 1);
  bool isWhole = (index | (CELLS.x * CELLS.y - 1)) < u_ordered.x + u_ordered.y;
  return fract((isWhole ? (vec2(cell) + chance) / vec2(CELLS) : chance) + vec2(u_carried, u_sunk));
}

// Homes and traits both advance in even steps, and the two would beat as ripples. Squaring breaks up those of the traits.
vec4 flakeTraits(int index) {
  return traitsOf(hasHome(index) ? index * index : index);
}

// From 0, just after a return, to 1 at the next.
float absenceOf(int index) {
  return fract(RETURNS * u_sunk + flakeTraits(index).w);
}

// A factor on its opacity, which hides the return and is 1 on average.
float returnFade(int index) {
  float absence = absenceOf(index);
  float fade = mix(DIMMEST, 1.0, min(min(absence, 1.0 - absence) / FADE, 1.0));
  return hasHome(index) ? fade / (1.0 - FADE * (1.0 - DIMMEST)) : 1.0;
}
