// Wind is the curl of a stream function, so it has no sources and no sinks: flakes swirl but never bunch.

uniform float u_wind;
uniform vec2 u_sky;
// Four travelling waves. Whole periods fit across the sky, so the field matches where flakes wrap.
uniform vec4 u_waveX;
uniform vec4 u_waveY;
uniform vec4 u_wavePhase;
uniform vec4 u_waveHeight;

vec4 waveAngles(vec2 uv) {
  return u_waveX * uv.x + u_waveY * uv.y + u_wavePhase;
}

// In px/s.
vec2 windAt(vec2 uv) {
  vec4 angles = waveAngles(uv);
  vec4 slopes = u_waveHeight * cos(angles);
  // The stream function fades to nothing at top and bottom, so flakes enter and leave evenly.
  float centred = 2.0 * uv.y - 1.0;
  float fade = 1.0 - centred * centred;
  float alongX = fade * dot(slopes, u_waveX);
  float alongY = fade * dot(slopes, u_waveY) - 4.0 * centred * dot(u_waveHeight, sin(angles));
  return vec2(u_wind + alongY / u_sky.y, -alongX / u_sky.x);
}
