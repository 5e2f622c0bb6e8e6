// Moves every flake by one step. Transform feedback catches v_state, and nothing is drawn.
// The pass that includes this sets IS_CALM.

#include motion.glsl
#include texel.glsl

layout(location = 0) in vec4 a_state;
out vec4 v_state;

uniform float u_step;
// What that step adds to u_sunk.
uniform float u_sinkStep;
// How far the view has moved since the last step.
uniform vec2 u_shift;
uniform vec2 u_haze;
// How far the far flakes go sideways for each pixel that they fall.
uniform float u_slant;
// Flakes from this index on have no state yet.
uniform int u_seeded;
// Negative while it is not snowing, which marks each new fall as late.
uniform float u_fallSign;
uniform int u_sampled;
// For each sampled flake, its last fall that ended in a contact.
uniform highp sampler2D u_ended;

// The distance between sheets of the veil, at four scales.
const vec4 VEIL_SPACING = vec4(430.0, 190.0, 83.0, 41.0);

// The veil: sheets of brighter snow that hang along the wind, from 0 to 1. Flakes take it on slowly, so eddies curl it.
float veilAt(vec2 uv, vec4 sines) {
  vec2 normal = normalize(vec2(1.0, -u_slant)) * skyFor(u_margin);
  vec4 turns = round(normal.x / VEIL_SPACING) * uv.x + normal.y / VEIL_SPACING * uv.y;
  vec4 sheets = sin(TAU * turns + 1.3 * sines.xxyy + vec4(1.0, 1.6, 2.2, 3.0) * sines.yzxz);
  return clamp(0.5 + dot(sheets, vec4(0.24, 0.19, 0.14, 0.1)), 0.01, 1.0);
}

// The last fall of this flake that ended in a contact, or 0.
float lastEnded() {
  return gl_VertexID < u_sampled ? texelFetch(u_ended, texelOf(gl_VertexID, ENDED_WIDTH_BITS), 0).r : 0.0;
}

float fallAfter(float fall) {
  return u_fallSign * (abs(fall) < MOST_FALLS ? abs(fall) + 1.0 : 1.0);
}

// Written so that a NaN, from an edit gone wrong, also seeds the flake anew.
bool isUnseeded() {
  return gl_VertexID >= u_seeded || !(a_state.x + a_state.y < 3.0);
}

void takeStep(vec4 state) {
  vec2 uv = state.xy;
  float fall = state.z;
  float veil = state.w;
  float ended = lastEnded();
  bool isNew = isUnseeded();
  bool isOrdered = hasHome(gl_VertexID);
  // A home is the same in every fall. If only those that had wrapped drew another, the rows would fill unevenly.
  vec2 start = random(gl_VertexID, isNew || isOrdered ? 0.0 : abs(fall)).xy;
  // After a stop the sky empties from the top, and no flake may come back there.
  bool isDue = isOrdered && u_fallSign > 0.0 && absenceOf(gl_VertexID) + RETURNS * u_sinkStep >= 1.0;
  if (isNew || isDue) uv = isOrdered ? homeOf(gl_VertexID, start) : start;
  if (isNew) {
    // It may have had an earlier life, whose end must not be taken for this one's.
    fall = fallAfter(ended);
    veil = -1.0;
  }

  float nearness = nearnessOf(gl_VertexID);
  float margin = marginFor(diameterAt(nearness));
  vec2 sky = skyFor(margin);
  Gait gait = gaitOf(gl_VertexID, nearness);

  // The veil here, and how fast a flake takes it on.
  vec2 veilHere = vec2(0.5, 0.9);
#if HAS_AIR
  vec4 field = textureLod(u_field, uv, 0.0);
  vec2 velocity = velocityInField(field, gait);
  veilHere = field.zw;
#else
  vec2 velocity = velocityIn(vec2(u_wind, 0.0), gait);
  if (!IS_CALM) {
    Waves waves = wavesAt(uv);
    velocity = velocityIn(windIn(waves), gait);
    // A long, straight step would fling flakes out of the eddies, so it takes the wind at its middle.
    velocity = velocityIn(windIn(wavesNear(waves, 0.5 * u_step * velocity / sky)), gait);
    if (u_pointer.zw != vec2(0.0)) velocity += stirAt(inView(uv, margin));
    if (u_haze.y > 0.0) veilHere.x = veilAt(uv, waves.sines);
  }
#endif
  // A flake that has just started has a negative veil, and takes on the one around it at once.
  veil = mix(veil, veilHere.x, veil < 0.0 ? 1.0 : min(1.0, veilHere.y * u_step));
  // The sines are exact at any step.
  float sway = gait.sway.x * (sin(gait.sway.y + gait.sway.z * u_step) - sin(gait.sway.y));
#if HAS_MOTION
  // The hook is asked again at the middle of the step, so that a vortex holds its flakes at any frame rate.
  vec2 usual = velocity + vec2(sway / max(u_step, 1e-6), 0.0);
  velocity = steered(gl_VertexID, uv + 0.5 * u_step * steered(gl_VertexID, uv, usual) / sky, usual);
  uv += velocity * u_step / sky;
  // One that is thrown out, and would be turned back at the far side, starts anywhere. It would stay at the edge for good.
  vec2 exit = floor(uv);
  bool isFlung = exit != vec2(0.0) && dot(exit, steered(gl_VertexID, fract(uv), usual)) <= 0.0;
  if (isFlung) uv = start;
#else
  uv += (velocity * u_step + vec2(sway, 0.0)) / sky;
  uv.y = max(uv.y, 0.0);
  const bool isFlung = false;
#endif

  // A flake that a scroll takes out by the top or the bottom starts a new fall, or the sky would never fill up again
  // where surfaces have taken from it. One that has just been seeded only wraps.
  vec2 shift = u_shift / sky;
  uv -= isNew ? vec2(0.0) : shift;

  bool landed = fall == ended;
  if (landed || isFlung || floor(uv.y) != 0.0) {
    fall = fallAfter(fall);
    uv = vec2(isOrdered ? uv.x : start.x, landed ? 0.0 : uv.y);
    veil = -veil;
  }
#if HAS_MOTION
  if (hasMotionOverrun) veil = float(OVERRUN_VEIL);
#endif
  v_state = vec4(fract(isNew ? uv - shift : uv), fall, veil);
}
