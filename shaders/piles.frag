#version 300 es
// Cuts the tile of grains to the depth profile, and lights it as one soft mass.
precision highp float;
precision highp int;

#include lib/hash.glsl
#include lib/mass.glsl
#include lib/paint.glsl
#include lib/profile.glsl
#include lib/shadow.glsl
#include lib/snow.glsl
#include lib/tile.glsl

// The place along the cells, y in the rest frame, and the nearest place that has a profile.
in vec3 v_place;
out vec4 o_color;

uniform float u_alpha;
uniform float u_time;
uniform float u_unlit;
uniform mediump sampler2D u_grains;

const vec3 DARKNESS = vec3(0.05, 0.13, 0.38);
const float SPARKLE = 0.8;
const float FLUFF = 0.9;

// The height of the grains, and that of the plates of crust.
vec2 reliefAt(vec2 spot) {
  return textureLod(u_grains, spot, 0.0).rg;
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

#if HAS_LAMPS
#include lib/lamps.glsl

in vec2 v_point;

// Each lamp hangs a little in front of the scenery, and lights the side that faces it.
vec4 glowOn(vec3 normal) {
  vec3 light = vec3(0.0);
  for (int lamp = 0; lamp < u_lampCount; lamp++) {
    vec3 towards = normalize(vec3(u_lamps[lamp].xy - v_point, 0.12 * u_lamps[lamp].z));
    light += lightOf(lamp, v_point) * smoothstep(-0.35, 0.9, dot(normal, towards));
  }
  return glowOf(1.6 * light);
}
#endif

// Dark and long under the snow. Elsewhere it is a breath of clear blue, which shows only on a pale page.
// `outside` is the distance from the snow.
vec4 shadowAt(float outside, vec2 outward, float depth) {
  float lee = clamp(dot(outward, vec2(-1.25 * u_sun.x, 1.25)) - 0.35, 0.0, 1.0);
  float reach = min(1.0 + mix(0.16, 0.45, lee) * depth, mix(HALO, float(SHADOW), lee));
  float nearness = clamp(1.0 - outside / reach, 0.0, 1.0);
  vec4 shadow = mix(0.36 * vec4(u_shade * u_shade, 1.0), 0.42 * vec4(DARKNESS, 1.0), lee);
  return shadow * nearness * nearness * clamp(0.5 * depth - 0.3, 0.0, 1.0);
}

void main() {
  int cell = int(v_place.z - 0.5);
  vec4 left = profileAt(cell);
  vec4 slope = profileAt(cell + 1) - left;
  vec4 here = left + slope * (v_place.x - 0.5 - float(cell));
  float depth = here.y;
  // Between two caps the bed may jump from the one's to the other's.
  if (depth < 0.02 || here.w < -float(SHADOW) || (abs(slope.x) > 2.0 && here.w < 1.0)) discard;

  // The pile is a dome on a flat belly, widest just over its bed. On `section` its skin is the unit circle.
  float height = here.x - v_place.y;
  float waist = 0.22 * (depth - here.z);
  float radius = height > waist ? depth - waist : waist + here.z;
  float endRadius = 0.3 + 0.9 * radius;
  vec2 section = vec2(max(0.0, 1.0 - here.w / endRadius), (waist - height) / radius);
  float lean = slope.x + (height > waist ? slope.y : slope.z) * clamp(section.y, -1.0, 1.0);
  float spread = max(length(section), 1e-3);
  vec2 gradient = (section.x * vec2(-slope.w / endRadius, 0.0) + section.y * vec2(-lean, 1.0) / radius) / spread;
  float steepness = max(length(gradient), 0.5 / endRadius);
  vec2 outward = gradient / steepness;
  // The tangent says little of a place that is far above or below a steep slope.
  float outside = max((spread - 1.0) / steepness, 0.8 * (abs(section.y) - 1.0) * radius - 0.6);

  // The grains roughen the edge. A dusting is its grains alone, and they close up as it deepens.
  vec2 spot = inTile(vec2(2.0 * v_place.z - v_place.x, abs(height)), floor(v_place.z / ROW_CELLS));
  vec2 relief = reliefAt(spot);
  float ragged = outside + FLUFF * (0.62 - max(relief.x, 0.3)) * (height > 0.0 ? 1.0 : 0.4);
  float alpha = clamp(0.5 - ragged / (0.25 + 1.0 / u_pixelRatio), 0.0, 1.0);
  alpha *= smoothstep(0.0, 0.8, depth * (0.3 + 1.4 * relief.x));

  // Its face leans back towards its top, so the two slopes of a roof take different light.
  vec3 normal = normalOf(mix(0.4 * vec2(lean, -0.1) * inversesqrt(1.0 + lean * lean), outward, 0.9 * min(spread, 1.0)));
  vec2 rise = relief - reliefAt(spot + vec2(u_sun.x, -u_sun.y) / u_tile.xy);
  // Only deep snow has a crust, and none on its hem.
  float crust = clamp(min(0.16 * (depth - 4.0), 0.35 * height), 0.0, 0.8);
  float light = lightOn(normal, 0.42 * rise.x + 0.2 * (relief.x - 0.65) + crust * (0.8 * rise.y + 0.3 * (relief.y - 0.7)));
  // Less of the sky reaches its lower half.
  light *= 0.5 + 0.46 * smoothstep(0.0, 0.7, (height + here.z) / min(depth + here.z, 18.0) + 0.25 * (relief.y - 0.7));
  // The edge of a thick pile is loose, and fades into the shade around it.
  light *= 1.0 - clamp(0.03 * depth - 0.12, 0.0, 0.19) * clamp(1.0 + 0.3 * ragged, 0.0, 1.0);
  // Thin snow has no underside to speak of, and is too thin to be as white as a page.
  light = mix(0.7, light, min(0.2 + 0.14 * depth, 1.0));
  light += SPARKLE * glint(v_place.xy);

  vec4 color = snow(min(light, 1.0), alpha);
#if HAS_LAMPS
  color = inGlow(color, glowOn(normal));
#endif
  color = painted(color, normal) + shadowAt(outside, outward, depth) * vec4(u_tint, 1.0) * (1.0 - alpha);
  o_color = u_unlit > 0.0 ? vec4(vec3(relief.x), 1.0) * alpha : color * u_alpha;
}
