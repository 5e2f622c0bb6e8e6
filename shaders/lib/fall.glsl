// Moves every flake by one step. Transform feedback catches v_state, and nothing is drawn.
// The pass that includes this sets IS_CALM.

#include view.glsl
#include hash.glsl
#include texel.glsl
#include flake.glsl
#include wind.glsl

layout(location = 0) in vec4 a_state;
out vec4 v_state;

uniform float u_step;
uniform vec2 u_speed;
// Amplitude, phase and radians a second.
uniform vec3 u_sway;
// Position and velocity.
uniform vec4 u_pointer;
// How far the view has moved since the last step.
uniform vec2 u_shift;
uniform vec2 u_haze;
// How far the far flakes go sideways for each pixel that they fall.
uniform float u_slant;
// Flakes from this index on have no state yet.
uniform int u_seeded;
uniform int u_sampled;
// For each sampled flake, its last fall that ended in a contact.
uniform highp sampler2D u_ended;

const float FALL_SCALE = 1.0;
const float TYPICAL_NEARNESS = 0.27;
const float STIR_RADIUS = 90.0;
// The distance between sheets of the veil, at four scales.
const vec4 VEIL_SPACING = vec4(430.0, 190.0, 83.0, 41.0);

// The flow around something that moves through air: with it in the middle, and back in two eddies at the sides.
vec2 stirAt(vec2 point) {
  vec2 offset = (point - u_pointer.xy) / STIR_RADIUS;
  vec2 push = u_pointer.zw;
  float across = push.x * offset.y - push.y * offset.x;
  return exp(-dot(offset, offset)) * (push + 2.0 * across * vec2(-offset.y, offset.x));
}

// The veil: sheets of brighter snow that hang along the wind, from 0 to 1. Flakes take it on slowly, so eddies curl it.
float veilAt(vec2 uv, vec4 sines) {
  vec2 normal = normalize(vec2(1.0, -u_slant)) * skyFor(u_margin);
  vec4 turns = round(normal.x / VEIL_SPACING) * uv.x + normal.y / VEIL_SPACING * uv.y;
  vec4 sheets = sin(TAU * turns + 1.3 * sines.xxyy + vec4(1.0, 1.6, 2.2, 3.0) * sines.yzxz);
  return clamp(0.5 + dot(sheets, vec4(0.24, 0.19, 0.14, 0.1)), 0.01, 1.0);
}

bool hasLanded(float fall) {
  return gl_VertexID < u_sampled && texelFetch(u_ended, texelOf(gl_VertexID, ENDED_WIDTH_BITS), 0).r == fall;
}

void main() {
  vec2 uv = a_state.xy;
  float fall = a_state.z;
  float veil = a_state.w;
  // Written so that a NaN, from an edit gone wrong, also seeds the flake anew.
  bool isNew = gl_VertexID >= u_seeded || !(uv.x + uv.y < 3.0);
  vec2 start = random(gl_VertexID, isNew ? 0.0 : fall).xy;
  if (isNew) {
    uv = start;
    fall = 1.0;
    veil = -1.0;
  }

  vec4 traits = traitsOf(gl_VertexID);
  float nearness = nearnessOf(gl_VertexID);
  float margin = marginFor(diameterAt(nearness));
  float speed = mix(u_speed.x, u_speed.y, min(1.0, nearness * (0.7 + 0.6 * traits.x) + 0.06 * traits.y));
  // Parallax: the same air moves a near flake further across the screen.
  float parallax = clamp((speed + 1.0) / (mix(u_speed.x, u_speed.y, TYPICAL_NEARNESS) + 1.0), 0.5, 2.0);

  // Rates are whole steps of 1 / SWAY_TURNS, so the phase wraps without a jump. The sines are exact at any step.
  float rate = 1.0 + (floor(traits.z * 7.0) - 3.0) / float(SWAY_TURNS);
  float phase = u_sway.y * rate + TAU * traits.w;
  float sway = u_sway.x * (0.6 + 0.4 * traits.y) * (sin(phase + u_sway.z * rate * u_step) - sin(phase));

  vec2 sky = skyFor(margin);
  vec2 sink = vec2(0.0, speed * FALL_SCALE);
  vec2 velocity = sink + parallax * vec2(u_wind, 0.0);
  float veilHere = 0.5;
  if (!IS_CALM) {
    Waves waves = wavesAt(uv);
    velocity = sink + parallax * windIn(waves);
    // A long, straight step would fling flakes out of the eddies, so it takes the wind at its middle.
    velocity = sink + parallax * windIn(wavesNear(waves, 0.5 * u_step * velocity / sky));
    if (u_pointer.zw != vec2(0.0)) velocity += stirAt(inView(uv, margin));
    if (u_haze.y > 0.0) veilHere = veilAt(uv, waves.sines);
  }
  // A flake that has just started has a negative veil, and takes on the one around it at once.
  veil = mix(veil, veilHere, veil < 0.0 ? 1.0 : min(1.0, 0.9 * u_step));
  uv += (velocity * u_step + vec2(sway * min(parallax, 1.0), 0.0)) / sky;

  // A flake that a scroll takes out by the top or the bottom starts a new fall, or the sky would never fill up again
  // where surfaces have taken from it. One that has just been seeded only wraps.
  vec2 shift = u_shift / sky;
  uv = vec2(uv.x, max(uv.y, 0.0)) - (isNew ? vec2(0.0) : shift);

  bool landed = hasLanded(fall);
  if (landed || floor(uv.y) != 0.0) {
    fall = fall < MOST_FALLS ? fall + 1.0 : 1.0;
    uv = vec2(start.x, landed ? 0.0 : uv.y);
    veil = -veil;
  }
  v_state = vec4(fract(isNew ? uv - shift : uv), fall, veil);
}
