// A flake's state is a vec4: x and y over the sky (0 to 1), the number of its fall, and how much veil it carries.
// All else about it follows from its index. src/core/sky.ts follows the same laws, to know where the sample is.

// The smallest diameter, and how many times it doubles up to the largest.
uniform vec2 u_size;
uniform float u_rankStep;
uniform float u_margin;
uniform float u_opacity;
uniform float u_lateOpacity;
// How far the wind has carried the far snow and its swirls, and how far that has sunk, as shares of the sky.
uniform float u_carried;
uniform float u_sunk;

// Falls count from 1 to this, and then start again.
const float MOST_FALLS = 4096.0;

// A fall that began after the snow was stopped is late, and its number is negative.
float opacityIn(float fall) {
  return fall < 0.0 ? u_lateOpacity : u_opacity;
}

// 1 at the eye and 0 far away. Flakes are in order of depth, so a higher count only adds far ones.
float nearnessOf(int index) {
  return 1.0 / (1.0 + float(PERSPECTIVE) * sqrt(float(index) * u_rankStep));
}

float diameterAt(float nearness) {
  return u_size.x * exp2(u_size.y * nearness);
}

// From 0 to 1. Only the larger flakes have one, or the largest where all are small.
float rimOf(float diameter) {
  return smoothstep(0.68, 1.0, diameter / min(diameterAt(1.0), 6.8));
}

// The sky reaches far enough past the view for a flake to wrap unseen.
float marginFor(float diameter) {
  return max(u_margin, 0.5 * diameter + 1.0);
}

vec2 skyFor(float margin) {
  return u_view + 2.0 * margin;
}

vec2 inView(vec2 uv, float margin) {
  return uv * skyFor(margin) - margin;
}

// What reaches further than the margin would be seen to wrap, so it fades towards the edge of the sky.
float wrapFade(vec2 uv, float reach, float margin) {
  vec2 room = min(uv, 1.0 - uv) * skyFor(margin);
  return clamp(min(room.x, room.y) / max(reach - margin, 0.01), 0.0, 1.0);
}

vec2 inSky(vec2 point) {
  return (point + u_margin) / skyFor(u_margin);
}
