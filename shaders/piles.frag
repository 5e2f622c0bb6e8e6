#version 300 es
// Cuts the tile of grains to the depth profile, and lights it as one soft body.
precision highp float;

#include lib/snow.glsl
#include lib/tile.glsl

in vec2 v_place;
out vec4 o_color;

uniform float u_pixelRatio;
uniform float u_time;
uniform float u_unlit;
// For each cell: y of the outline, depth, the solid under it, and the distance to a free end.
uniform highp sampler2D u_profile;
uniform mediump sampler2D u_grains;

// Towards the light: above, to the left and in front.
const vec3 LIGHT = vec3(-0.28, -0.8, 0.53);
const vec3 SHADOW = vec3(0.03, 0.07, 0.2);
const float SPARKLE = 0.9;

vec4 profileAt(int cell) {
  return texelFetch(u_profile, ivec2(cell & 1023, cell >> 10), 0);
}

float reliefAt(vec2 place) {
  return textureLod(u_grains, inTile(place, floor(v_place.x / ROW_CELLS)), 0.0).r;
}

// A few facets, each catching the light now and then.
float glint(vec2 place) {
  vec2 facet = floor(place / 4.0);
  vec3 chance = fract(sin(dot(mod(facet, 251.0), vec2(12.9898, 78.233))) * vec3(43758.5, 22578.1, 19642.3));
  vec2 offset = place - (facet + 0.25 + 0.5 * chance.xy) * 4.0;
  float flash = max(0.0, 3.0 * sin(u_time + 40.0 * chance.z) - 2.0);
  return flash * max(0.0, 1.0 - dot(offset, offset));
}

void main() {
  float along = v_place.x - 0.5;
  vec4 left = profileAt(int(along));
  vec4 right = profileAt(int(along) + 1);
  vec4 here = mix(left, right, fract(along));
  float depth = here.y;
  if (depth < 0.02) discard;

  // The body lies between its top and a wavy hem, which hangs a little over the shape's face.
  float height = here.x - v_place.y;
  float scallop = 0.55 + 0.3 * sin(0.31 * along + 2.0 * sin(0.083 * along)) + 0.15 * sin(0.127 * along);
  float hem = min(min(0.24 * depth * scallop, 3.0), 0.4 * here.z) + 0.3;
  float baseSlope = right.x - left.x;
  float topSlope = baseSlope - (right.y - left.y);
  vec2 up = normalize(vec2(topSlope, -1.0));
  float overTop = (depth - height) * up.y;
  float underHem = -(height + hem) * inversesqrt(1.0 + baseSlope * baseSlope);

  // A free end is a half circle that overhangs the edge: the lip.
  float radius = 0.5 * (depth + hem);
  vec2 corner = vec2(radius - here.w - min(0.22 * depth, 1.8) - 0.2, max(overTop, underHem) + radius);
  float outside = (corner.x > 0.0 ? length(max(corner, 0.0)) : corner.y) - radius;

  vec2 place = vec2(v_place.x, abs(height));
  float relief = reliefAt(place);
  outside += 0.55 * (0.6 - relief);
  float alpha = clamp(0.5 - outside * u_pixelRatio / 1.15, 0.0, 1.0);
  // A dusting is its grains alone. They close up as it deepens.
  alpha *= smoothstep(0.0, 0.9, depth * (0.3 + 1.4 * relief));
  if (u_unlit > 0.0) {
    o_color = vec4(vec3(relief), 1.0) * alpha;
    return;
  }

  // Light it as a rounded bank, facing up at its top and down at its hem.
  float rise = clamp((height + hem) / radius - 1.0, -1.0, 1.0);
  float toEnd = max(corner.x, 0.0) / radius * sign(left.w - right.w);
  vec2 tilt = vec2(up.x * (0.55 + 0.45 * rise) + 0.7 * toEnd, -0.85 * rise);
  vec3 normal = normalize(vec3(tilt, sqrt(max(0.05, 1.0 - dot(tilt, tilt)))));
  float light = smoothstep(-0.55, 0.85, dot(normal, LIGHT));
  light += 0.3 * (relief - reliefAt(place + vec2(-0.3, 0.7))) * (1.25 - light);
  // Thin snow has no underside to speak of.
  light = mix(0.8, light, smoothstep(1.0, 5.0, depth));
  light += SPARKLE * glint(place);
  // The faint blue line along the top is what draws a pile on a white page.
  light = min(light, mix(0.42, 1.0, smoothstep(0.1, 1.5, -outside)));

  float shadow = 0.26 * smoothstep(1.0, 6.0, depth) * (1.0 - smoothstep(0.0, 2.2, outside));
  shadow *= step(height, 0.0) * smoothstep(0.0, 1.5, min(here.z + height, here.w));
  o_color = snow(max(light, 0.0), alpha) + vec4(SHADOW, 1.0) * (shadow * (1.0 - alpha) * u_color.a);
}
