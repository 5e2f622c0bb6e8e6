// Wind is the curl of a stream function, so it has no sources and no sinks: flakes swirl but never bunch.

uniform float u_time;
// The wind, and the speed of the swirls in it, in px/s.
uniform float u_wind;
uniform float u_swirl;

// Four travelling waves: their length in px, their slant, and their share of the swirls' speed.
const vec4 WAVE_LENGTH = vec4(1100.0, 610.0, 350.0, 190.0);
const vec4 WAVE_SLANT = vec4(0.9, -1.2, 0.75, -0.85);
const vec4 WAVE_SHARE = vec4(0.55, 0.42, 0.3, 0.17);
// Radians a second. They are whole steps of 1 / TIME_TURNS, so the clock wraps without a jump.
const vec4 WAVE_DRIFT = vec4(13.0, -21.0, 27.0, -38.0) / float(TIME_TURNS);

struct Waves {
  // Radians of each wave across the sky and down it.
  vec4 across;
  vec4 down;
  // The waves at a place, and how far that is below the middle of the sky, from -1 to 1.
  vec4 sines;
  vec4 cosines;
  float centred;
};

Waves wavesAt(vec2 uv) {
  vec2 sky = skyFor(u_margin);
  // Whole periods fit across the sky, so the field matches where flakes wrap.
  vec4 across = TAU * max(round(sky.x / WAVE_LENGTH), 1.0);
  vec4 down = TAU * WAVE_SLANT / WAVE_LENGTH * sky.y;
  vec4 angles = across * (uv.x - u_carried) + down * uv.y + WAVE_DRIFT * u_time;
  return Waves(across, down, sin(angles), cos(angles), 2.0 * uv.y - 1.0);
}

// The waves a short way off, to first order, which takes no more sines.
Waves wavesNear(Waves waves, vec2 offset) {
  vec4 turn = clamp(waves.across * offset.x + waves.down * offset.y, -1.0, 1.0);
  vec4 sines = waves.sines + turn * waves.cosines;
  return Waves(waves.across, waves.down, sines, waves.cosines - turn * waves.sines, waves.centred + 2.0 * offset.y);
}

// In px/s.
vec2 windIn(Waves waves) {
  vec2 sky = skyFor(u_margin);
  // An eddy is no larger than the sky that it turns in.
  vec4 heights = WAVE_SHARE * min(sky.x / waves.across, 0.25 * sky.y);
  // The stream function fades to nothing at top and bottom, so flakes enter and leave evenly.
  vec4 slopes = heights * waves.cosines * (1.0 - waves.centred * waves.centred);
  float alongX = dot(slopes, waves.across);
  float alongY = dot(slopes, waves.down) - 4.0 * waves.centred * dot(heights, waves.sines);
  return vec2(u_wind, 0.0) + u_swirl / sky.yx * vec2(alongY, -alongX);
}

vec2 windAt(vec2 uv) {
  return windIn(wavesAt(uv));
}
