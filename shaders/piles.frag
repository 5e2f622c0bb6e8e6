#version 300 es
// Cuts the tile of grains to the depth profile, and lights it as one soft mass.
precision highp float;
precision highp int;

#include lib/hash.glsl
#include lib/snow.glsl
#include lib/texel.glsl
#include lib/tile.glsl

// The place along the cells, y in the rest frame, and the distance to a free end.
in vec3 v_place;
out vec4 o_color;

uniform vec4 u_color;
uniform float u_pixelRatio;
uniform float u_time;
uniform float u_unlit;
// For each cell: y of the outline, depth, the solid under it, and y of the softened outline.
uniform highp sampler2D u_profile;
uniform mediump sampler2D u_grains;

// Towards the light: above, to the left and in front.
const vec3 LIGHT = vec3(-0.28, -0.8, 0.53);
const vec3 SHADOW = vec3(0.03, 0.07, 0.2);
const float SPARKLE = 0.8;
const float FLUFF = 1.1;

vec4 profileAt(int cell) {
  return texelFetch(u_profile, texelOf(cell, ROW_CELLS_BITS), 0);
}

float reliefAt(vec2 place) {
  return textureLod(u_grains, inTile(place, floor(v_place.x / ROW_CELLS)), 0.0).r;
}

// One facet to a square of 4 px, each catching the light now and then.
float glint(vec2 place) {
  vec2 square = floor(place / 4.0);
  // Squaring breaks up the even steps of the traits, or the glints would march in rows.
  int facet = int(square.x + 4099.0 * square.y);
  vec4 chance = traitsOf(facet * facet);
  vec2 offset = place - (square + 0.2 + 0.6 * chance.xy) * 4.0;
  float flash = max(0.0, 3.0 * sin(u_time + 40.0 * chance.z) - 2.0) * chance.w;
  return flash * max(0.0, 1.0 - 1.6 * dot(offset, offset));
}

void main() {
  float towardsEnd = -sign(dFdx(v_place.z));
  float along = v_place.x - 0.5;
  vec4 left = profileAt(int(along));
  vec4 right = profileAt(int(along) + 1);
  vec4 here = mix(left, right, fract(along));
  float depth = here.y;
  float height = here.x - v_place.y;
  if (depth < 0.02 || height > depth + 6.0) discard;

  // The snow lies between its top and a wavy hem, which hangs a little over the shape's face.
  float scallop = 0.55 + 0.3 * sin(0.27 * along + 2.0 * sin(0.083 * along)) + 0.15 * sin(0.127 * along);
  // It draws up in a hollow, and hangs lower on a summit, as its cap.
  float summit = here.w - here.x;
  float hem = 0.26 * min(depth, 13.0) * scallop / (1.0 + 0.5 * max(-summit, 0.0)) + clamp(summit, 0.0, 2.0 * depth);
  hem = min(min(hem, 3.2), 0.4 * here.z) + 0.3;
  vec4 slope = right - left;
  // The depth is level over the lip, so its slope fades out on the way there, or the two would meet in a horn.
  vec2 up = normalize(vec2(slope.x - slope.y * smoothstep(0.0, 6.0, v_place.z), -1.0));
  float overTop = (depth - height) * up.y;
  float underHem = -(height + hem) * inversesqrt(1.0 + slope.w * slope.w);

  // A free end is a half circle that overhangs the edge: the lip.
  float radius = 0.5 * (depth + hem);
  vec2 corner = vec2(radius - v_place.z - min(0.22 * depth, 1.8) - 0.2, max(overTop, underHem) + radius);
  float outside = (corner.x > 0.0 ? length(max(corner, 0.0)) : corner.y) - radius;

  // The grains roughen the edge. A dusting is its grains alone, and they close up as it deepens.
  vec2 place = vec2(v_place.x, abs(height));
  float relief = reliefAt(place);
  float ragged = outside + FLUFF * (0.62 - relief) * (height > 0.0 ? 1.0 : 0.4);
  float alpha = clamp(0.5 - ragged / (0.25 + 1.0 / u_pixelRatio), 0.0, 1.0);
  alpha *= smoothstep(0.0, 0.8, depth * (0.3 + 1.4 * relief));
  if (u_unlit > 0.0) {
    o_color = vec4(vec3(relief), 1.0) * alpha;
    return;
  }

  // Light it as a rounded bank that faces up at its top and down at its hem.
  float girth = max(depth + summit + hem, 0.7 * radius);
  float rise = clamp(1.0 - 2.0 * (depth - height) / girth, -1.0, 1.0);
  float sideways = up.x * (0.3 + 0.3 * rise) + 0.7 * towardsEnd * max(corner.x, 0.0) / radius;
  vec2 tilt = vec2(sideways, -0.85 * rise);
  vec3 normal = normalize(vec3(tilt, sqrt(max(0.05, 1.0 - dot(tilt, tilt)))));
  float lumps = relief - reliefAt(place + vec2(-0.4, 0.9)) + 0.6 * (relief - 0.65);
  float light = 0.08 + 0.92 * smoothstep(-0.6, 0.95, dot(normal, LIGHT) + 0.42 * lumps);
  // Thin snow has no underside to speak of.
  light = mix(0.85, light, smoothstep(1.0, 6.0, depth));
  light += SPARKLE * glint(vec2(place.x, height));
  // The faint blue line along the top is what draws a pile on a white page.
  light = min(light, mix(0.3, 1.0, smoothstep(0.0, 0.9 + 0.9 / u_pixelRatio, -ragged)));

  float shadow = 0.22 * smoothstep(1.0, 6.0, depth) * (1.0 - smoothstep(0.0, 2.4, outside));
  shadow *= smoothstep(0.0, 1.5, min(min(-2.0 * height, here.z + height), v_place.z));
  o_color = (snow(light, alpha) + vec4(SHADOW, 1.0) * (shadow * (1.0 - alpha))) * u_color.a;
}
