uniform float u_seed;

// Four independent numbers in [0, 1) for a flake and a salt.
vec4 random(int index, float salt) {
  highp uint bits = uint(index) * 0x9e3779b1u + uint(salt) * 0x85ebca77u + uint(u_seed);
  bits = (bits ^ (bits >> 16)) * 0x7feb352du;
  bits = (bits ^ (bits >> 15)) * 0x846ca68bu;
  highp uvec4 lanes = (bits ^ (bits >> 16)) * uvec4(0x2c1b3c6du, 0x297a2d39u, 0xc2b2ae3du, 0x27d4eb2fu);
  lanes = (lanes ^ (lanes >> 15)) * 0x735a2d97u;
  return vec4(ivec4(lanes >> 8)) / 16777216.0;
}

// Four evenly spread numbers in [0, 1) for a flake. They cost far less than a hash, and do for all but its place.
vec4 traitsOf(int index) {
  highp uvec4 lanes = uint(index + int(u_seed)) * uvec4(0xdb4f0b91u, 0xbbe05633u, 0xa0f2ec75u, 0x89e18285u);
  return vec4(ivec4(lanes >> 8)) / 16777216.0;
}
