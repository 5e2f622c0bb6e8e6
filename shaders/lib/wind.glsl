// Wind is the curl of a stream function, so it has no sources and no sinks: flakes swirl but never bunch.

uniform float u_time;
// The wind, and the speed of the swirls in it, in px/s.
uniform float u_wind;
uniform float u_swirl;
// How far the wind has carried the swirls across the sky, as a share of its width.
uniform float u_carried;

// Four travelling waves: their length in px, their slant, and their share of the swirls' speed.
const vec4 WAVE_LENGTH = vec4(1100.0, 610.0, 350.0, 190.0);
const vec4 WAVE_SLANT = vec4(0.9, -1.2, 0.75, -0.85);
const vec4 WAVE_SHARE = vec4(0.55, 0.42, 0.3, 0.17);
// Radians a second. They are whole steps of 1 / TIME_TURNS, so the clock wraps without a jump.
const vec4 WAVE_DRIFT = vec4(13.0, -21.0, 27.0, -38.0) / float(TIME_TURNS);

struct Air {
  // Radians of each wave across the sky and down it.
  vec4 across;
  vec4 down;
  // The waves at a place, and how far that is below the middle of the sky, from -1 to 1.
  vec4 sines;
  vec4 cosines;
  float centred;
};

Air airAt(vec2 uv) {
  vec2 sky = skyFor(u_margin);
  // Whole periods fit across the sky, so the field matches where flakes wrap.
  vec4 across = TAU * max(round(sky.x / WAVE_LENGTH), 1.0);
  vec4 down = TAU * WAVE_SLANT / WAVE_LENGTH * sky.y;
  vec4 angles = across * (uv.x - u_carried) + down * uv.y + WAVE_DRIFT * u_time;
  return Air(across, down, sin(angles), cos(angles), 2.0 * uv.y - 1.0);
}

// The air a short way off, to first order, which takes no more sines.
Air airNear(Air air, vec2 offset) {
  vec4 turn = clamp(air.across * offset.x + air.down * offset.y, -1.0, 1.0);
  vec4 sines = air.sines + turn * air.cosines;
  return Air(air.across, air.down, sines, air.cosines - turn * air.sines, air.centred + 2.0 * offset.y);
}

// In px/s.
vec2 windIn(Air air) {
  vec2 sky = skyFor(u_margin);
  // An eddy is no larger than the sky that it turns in.
  vec4 heights = WAVE_SHARE * min(sky.x / air.across, 0.25 * sky.y);
  // The stream function fades to nothing at top and bottom, so flakes enter and leave evenly.
  vec4 slopes = heights * air.cosines * (1.0 - air.centred * air.centred);
  float alongX = dot(slopes, air.across);
  float alongY = dot(slopes, air.down) - 4.0 * air.centred * dot(heights, air.sines);
  return vec2(u_wind, 0.0) + u_swirl / sky.yx * vec2(alongY, -alongX);
}

vec2 windAt(vec2 uv) {
  return windIn(airAt(uv));
}
