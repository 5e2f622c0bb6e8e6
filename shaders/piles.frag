#version 300 es
// Cuts the tile of grains to the depth profile, and lights it as one soft mass.
precision highp float;
precision highp int;

#include lib/faces.glsl
#include lib/hash.glsl
#include lib/mass.glsl
#include lib/paint.glsl
#include lib/profile.glsl
#include lib/snow.glsl
#include lib/tile.glsl

// The place along the cells, y in the rest frame, the nearest place that has a profile, and x.
in vec4 v_place;
out vec4 o_color;

uniform float u_alpha;
uniform float u_time;
uniform float u_unlit;
uniform mediump sampler2D u_grains;

const vec3 DARKNESS = vec3(0.05, 0.13, 0.38);
const float SPARKLE = 0.8;
const float FLUFF = 0.9;
// The most of a hem that is rounded, in px. Above that a mantle lies flat on the face.
const float RIM = 6.0;

float reliefAt(vec2 spot) {
  return textureLod(u_grains, spot, 0.0).r;
}

// Broad, soft mounds, from -1 to 1.
float moundsAt(vec2 place) {
  vec2 waves = sin(place * vec2(0.13, 0.19) + 1.6 * sin(place.yx * vec2(0.11, 0.071)));
  return waves.x * waves.y;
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

// Each lamp hangs a little in front of the scenery. However bright they are, what faces away from them keeps its shade.
vec4 glowOn(vec3 normal) {
  vec3 light = vec3(0.0);
  vec2 facing = vec2(0.0, 1e-5);
  for (int lamp = 0; lamp < u_lampCount; lamp++) {
    vec3 own = lightOf(lamp, v_point);
    vec3 towards = normalize(vec3(u_lamps[lamp].xy - v_point, 0.12 * u_lamps[lamp].z));
    light += own;
    facing += (own.r + own.g + own.b) * vec2(smoothstep(-0.45, 0.95, dot(normal, towards)), 1.0);
  }
  return glowOf(1.3 * light) * facing.x / facing.y;
}
#endif

// Dark and long under the snow. Elsewhere it is a breath of clear blue, which shows only on a pale page.
// `outside` is the distance from the snow.
vec4 shadowAt(float outside, vec2 outward, float depth) {
  float lee = clamp(dot(outward, vec2(-1.25 * u_sun.x, 1.25)) - 0.35, 0.0, 1.0);
  float reach = min(1.0 + mix(0.16, 0.45, lee) * depth, mix(float(HALO), float(SHADOW), lee));
  float nearness = clamp(1.0 - outside / reach, 0.0, 1.0);
  vec4 shadow = mix(0.36 * vec4(u_shade * u_shade, 1.0), 0.42 * vec4(DARKNESS, 1.0), lee);
  return shadow * nearness * nearness * clamp(0.5 * depth - 0.3, 0.0, 1.0);
}

// Close under a roof, snow lies in that one's shade.
float underRoof(Faces faces) {
  float gap = v_place.y - faces.overBottom;
  return 1.0 - 0.4 * step(-1.0, gap) * (1.0 - smoothstep(0.0, 7.0, gap));
}

// The shares of the snow and of its shadow that the shape leaves. A stroke too thin for a hem takes little shadow.
vec2 shownOver(Faces faces, float hem, float pixel) {
  float y = v_place.y;
  float under = past(faces.underTop, y, 1.0 / u_pixelRatio);
  float over = past(faces.overTop, y, pixel) - past(faces.overBottom, y, pixel);
  float spared = max(over, (under - past(faces.underBottom, y, pixel)) * (1.0 - smoothstep(0.6, 2.2, hem)));
  // A long hem throws none on the air under its shape.
  float cut = past(faces.underBottom, y, pixel) * smoothstep(1.2, 2.4, hem);
  return vec2((1.0 - under) * (1.0 - over), (1.0 - 0.65 * spared) * (1.0 - cut));
}

void main() {
  int cell = int(v_place.z - 0.5);
  float along = v_place.x - 0.5 - float(cell);
  vec4 left = profileAt(cell);
  vec4 slope = profileAt(cell + 1) - left;
  vec4 here = left + slope * along;
  float depth = here.y;
  float hem = here.z;
  // Between two caps the bed may jump from the one's to the other's.
  if (depth < 0.02 || here.w < -float(SHADOW) || (abs(slope.x) > 2.0 && here.w < 1.0)) discard;

  // The pile is a dome on a flat belly, widest just over its bed. On `section` its skin is the unit circle.
  float height = here.x - v_place.y;
  float rim = min(hem, RIM);
  float waist = 0.22 * (depth - rim);
  float sunk = waist - height;
  float radius = sunk < 0.0 ? depth - waist : waist + rim;
  float endRadius = 0.3 + 0.9 * radius;
  vec2 section = vec2(max(0.0, 1.0 - here.w / endRadius), (sunk - clamp(sunk, 0.0, hem - rim)) / radius);
  float lean = slope.x + (sunk < 0.0 ? slope.y : slope.z) * clamp(section.y * (hem > RIM ? 3.0 : 1.0), -1.0, 1.0);
  float spread = max(length(section), 1e-3);
  vec2 gradient = (section.x * vec2(-slope.w / endRadius, 0.0) + section.y * vec2(-lean, 1.0) / radius) / spread;
  float steepness = max(length(gradient), 0.5 / endRadius);
  vec2 outward = gradient / steepness;
  // The tangent says little of a place that is far above or below a steep slope.
  float outside = max((spread - 1.0) / steepness, 0.8 * (abs(section.y) - 1.0) * radius - 0.6);

  // The grains roughen the edge. A dusting is its grains alone, and they close up as it deepens. A mantle has none.
  float mantled = smoothstep(2.0, RIM, hem) * (1.0 - smoothstep(-5.0, 1.0, depth - abs(height) - 2.0));
  vec2 spot = inTile(vec2(2.0 * v_place.z - v_place.x, min(abs(height), depth + 2.0)), floor(v_place.z / ROW_CELLS));
  float relief = mix(reliefAt(spot), 0.65, mantled);
  float body = depth + max(0.0, hem - 2.0);
  float pixel = 0.25 + 1.0 / u_pixelRatio;
  float ragged = outside + FLUFF * (0.62 - max(relief, 0.3)) * (height > 0.0 ? 1.0 : 0.4);
  float alpha = clamp(0.5 - ragged / pixel, 0.0, 1.0) * smoothstep(0.0, 0.8, body * (0.3 + 1.4 * relief));

  // Its face leans back towards its top, so the two slopes of a roof take different light. A mantle's hangs straight.
  float leaning = 0.4 / (1.0 + 0.02 * max(sunk, 0.0) * min(sunk, hem - rim));
  vec2 tilt = leaning * vec2(lean, -0.1) * inversesqrt(1.0 + lean * lean) - vec2(0.0, 0.4 * (0.4 - leaning));
  vec3 normal = normalOf(mix(tilt, outward, 0.9 * min(spread, 1.0)));
  float rise = (relief - reliefAt(spot + vec2(u_sun.x, -u_sun.y) / u_tile.xy)) * (1.0 - mantled);
  float mounds = moundsAt(v_place.wy) * clamp(0.06 * body - 0.3, 0.0, 1.0);
  float light = lightOn(normal, 0.4 * rise + 0.2 * (relief - 0.65) + 0.1 * mounds);
  // Less of the sky reaches its lower half.
  float exposure = smoothstep(0.0, 0.7, (height + hem) / min(depth + hem, 16.0) + 0.08 * mounds);
  light *= 0.52 + 0.46 * exposure;
  // The edge of a thick pile is loose, and fades into the shade around it.
  light *= 1.0 - clamp(0.03 * body - 0.06, 0.0, 0.19) * clamp(1.0 + 0.3 * ragged, 0.0, 1.0);
  // Thin snow has no underside to speak of, and is too thin to be as white as a page.
  light = mix(0.62, light, min(0.3 + 0.14 * body, 1.0));

  Faces faces = facesAt(cell, along);
  light = light * underRoof(faces) + SPARKLE * glint(v_place.xy);
  vec2 shown = shownOver(faces, hem, pixel);
  vec4 shadow = shadowAt(outside, outward, sunk > 0.0 ? body : depth) * shown.y * (1.0 - alpha);
  alpha *= shown.x;

  vec4 color = snow(min(light, 1.0), alpha);
#if HAS_LAMPS
  color = inGlow(color, glowOn(normal));
#endif
  color = painted(color, normal) + shadow * vec4(u_tint, 1.0);
  o_color = u_unlit > 0.0 ? vec4(vec3(relief), 1.0) * alpha : color * u_alpha;
}
