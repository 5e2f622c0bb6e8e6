uniform float u_seed;

// Steps of a low-discrepancy sequence in four dimensions, in 32 bits.
const highp uvec4 SPREAD = uvec4(0xdb4f0b91u, 0xbbe05633u, 0xa0f2ec75u, 0x89e18285u);

// Four independent numbers in [0, 1) for a flake and a salt.
vec4 random(int index, float salt) {
  highp uint bits = uint(index) * 0x9e3779b1u + uint(salt) * 0x85ebca77u + uint(u_seed);
  bits = (bits ^ (bits >> 16)) * 0x7feb352du;
  bits = (bits ^ (bits >> 15)) * 0x846ca68bu;
  highp uvec4 words = (bits ^ (bits >> 16)) * SPREAD;
  words = (words ^ (words >> 15)) * 0x735a2d97u;
  return vec4(ivec4(words >> 8)) / 16777216.0;
}

// Four evenly spread numbers in [0, 1) for a flake. They cost far less than a hash, and do for all but its place.
vec4 traitsOf(int index) {
  highp uvec4 words = uint(index + int(u_seed)) * SPREAD;
  return vec4(ivec4(words >> 8)) / 16777216.0;
}
