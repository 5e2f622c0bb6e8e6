// Wind is the curl of a stream function, so it has no sources and no sinks: flakes swirl but never bunch.

uniform float u_wind;
uniform vec2 u_sky;
// Four travelling waves. Whole periods fit across the sky, so the field matches where flakes wrap.
uniform vec4 u_waveX;
uniform vec4 u_waveY;
uniform vec4 u_wavePhase;
uniform vec4 u_waveHeight;

// The waves at a place, and how far that is below the middle of the sky, from -1 to 1.
struct Air {
  vec4 sines;
  vec4 cosines;
  float centred;
};

Air airAt(vec2 uv) {
  vec4 angles = u_waveX * uv.x + u_waveY * uv.y + u_wavePhase;
  return Air(sin(angles), cos(angles), 2.0 * uv.y - 1.0);
}

// The air a short way off, to first order, which takes no more sines.
Air airNear(Air air, vec2 offset) {
  vec4 turn = clamp(u_waveX * offset.x + u_waveY * offset.y, -1.0, 1.0);
  return Air(air.sines + turn * air.cosines, air.cosines - turn * air.sines, air.centred + 2.0 * offset.y);
}

// In px/s.
vec2 windIn(Air air) {
  // The stream function fades to nothing at top and bottom, so flakes enter and leave evenly.
  vec4 slopes = u_waveHeight * air.cosines * (1.0 - air.centred * air.centred);
  float alongX = dot(slopes, u_waveX);
  float alongY = dot(slopes, u_waveY) - 4.0 * air.centred * dot(u_waveHeight, air.sines);
  return vec2(u_wind, 0.0) + vec2(alongY, -alongX) / u_sky.yx;
}

vec2 windAt(vec2 uv) {
  return windIn(airAt(uv));
}
