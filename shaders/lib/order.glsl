// Points that are neighbours both in the buffer and on the screen draw faster. So each flake of a dense, far fall has a
// home, in rows that sink and drift with the far snow. Gusts carry it off, and now and then it dims and goes back.
// Both the homes and the flakes that have left them fill the sky evenly, so no mixture of the two shows a pattern.

#include hash.glsl
#include flake.glsl

// The first flake that has a home, and how many do.
uniform ivec2 u_ordered;

// A hook, the simulated air or a gathering decides where its flakes belong.
const bool KEEPS_ORDER = HAS_MOTION + HAS_AIR + HAS_GATHER == 0;
// How often a flake goes home while the far snow falls through the sky.
const float RETURNS = 4.0;
const ivec2 CELLS = ivec2(1 << ROW_FLAKES_BITS, 1 << LAYER_ROWS_BITS);
// Successive rows lie this many apart, so that even a few of them spread over the sky.
const int ROW_STRIDE = 7;

bool hasHome(int index) {
  return KEEPS_ORDER && uint(index - u_ordered.x) < uint(u_ordered.y);
}

// `chance` picks a place within its cell.
vec2 homeOf(int index, vec2 chance) {
  ivec2 cell = ivec2(index, (index >> ROW_FLAKES_BITS) * ROW_STRIDE) & (CELLS - 1);
  return fract((vec2(cell) + chance) / vec2(CELLS) + vec2(u_carried, u_sunk));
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
  return hasHome(index) ? min(0.2 + 14.0 * min(absence, 1.0 - absence), 1.053) : 1.0;
}
