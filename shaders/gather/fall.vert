#version 300 es
// The fall, while flakes gather, are dropped or are thrown. One that is free falls as ever.

const bool IS_CALM = false;

#include ../lib/fall.glsl
#include state.glsl
#include flight.glsl
#include bursts.glsl

// Places that fill the shape evenly, however few of the first are used, and their number.
uniform highp sampler2D u_targets;
uniform int u_targetCount;
// This share of the flakes before `u_members` gather. Only `u_shown` of them show there: more would whiten the shape.
uniform float u_share;
uniform int u_members;
uniform int u_shown;
// The opacity of a flake that is on its way to the shape, and of one that is dropped.
uniform vec2 u_faintness;
// Seconds since flakes were last let go.
uniform float u_dropTime;
// Whether the flakes are simply to be where they belong.
uniform bool u_snaps;

// By a factor of e, so many times a second: how fast the shape heals, and how fast a flake's opacity follows.
const float HEALING = 2.4;
const float FADING = 9.0;
const int BLOCK = 32;
const float SHIMMER = 0.4;
// Seconds in which a flake fades back into the sky.
const float RETURN = 1.2;

// Its number among the flakes that gather, or -1. Each block of flakes is shuffled, so that a flake's place in the shape
// has nothing to do with its sprite, and gives its share of them.
int rankOf(int index) {
  int block = index / BLOCK;
  ivec2 shuffle = ivec2(random(block, 2.0 * MOST_FALLS + 4.0).xy * float(BLOCK));
  ivec2 ranks = ivec2(vec2(block, block + 1) * float(BLOCK) * u_share);
  int rank = ranks.x + (index * (shuffle.x | 1) + shuffle.y) % BLOCK;
  return index < u_members && rank < ranks.y ? rank : -1;
}

vec2 targetOf(int rank, vec4 chance) {
  vec2 place = texelFetch(u_targets, texelOf(rank % u_targetCount, TARGET_WIDTH_BITS), 0).xy;
  return place + SHIMMER * sin(u_time * floor(2.0 + 3.0 * chance.xy) + TAU * chance.zw);
}

// Each flake glints by itself, and broad waves of light pass over them all.
float glintAt(vec2 target, vec4 chance) {
  float own = sin(u_time * floor(2.0 + 5.0 * chance.z) + TAU * chance.x);
  float wave = sin(0.012 * target.x + 0.02 * target.y - 1.5 * u_time);
  return 0.74 + 0.18 * own + 0.08 * wave;
}

float eased(float value, float goal, float rate) {
  return mix(goal, value, exp(-rate * u_step));
}

// The pointer drags flakes along, and shoves them aside as a plough does.
vec2 ploughAt(vec2 point) {
  if (u_pointer.zw == vec2(0.0)) return vec2(0.0);
  vec2 offset = (point - u_pointer.xy) / (0.5 * STIR_RADIUS);
  return 0.6 * stirAt(point) + 2.5 * length(u_pointer.zw) * offset * exp(-dot(offset, offset));
}

// Anywhere in the sky, which therefore fills evenly. At its top they would come down as one stripe.
vec4 restarted(float fall) {
  vec2 start = random(gl_VertexID, abs(fall)).xy;
  return vec4(start, fallAfter(fall), u_snaps ? -1.0 : pack(Hold(RETURNING, 0.0, 0.0)));
}

void main() {
  float nearness = nearnessOf(gl_VertexID);
  float margin = marginFor(diameterAt(nearness));
  vec2 sky = skyFor(margin);
  vec4 chance = random(gl_VertexID, 2.0 * MOST_FALLS + 3.0);
  bool isNew = isUnseeded();
  vec4 state = a_state;
  if (isNew) state = vec4(random(gl_VertexID, 0.0).xy, fallAfter(lastEnded()), -1.0);
  Hold hold = unpack(state.w);
  vec2 point = inView(state.xy, margin);
  vec2 thrown = thrownFrom(point, chance);

  int rank = rankOf(gl_VertexID);
  bool gathers = rank >= 0;
  vec2 target = gathers ? targetOf(rank, chance) : point;
  vec2 flight = gathers ? flightOf(target, chance.x) : vec2(0.0);
  bool hasArrived = gathers && u_progress.x >= 1.0;

  if (hasArrived || flight.y > 0.0 || (gathers && hold.phase == HELD)) {
    bool snaps = hasArrived && (u_snaps || hold.phase != HELD);
    if (snaps) point = target;
    else if (flight.x >= 1.0 || hasArrived) point = mix(target, point, exp(-HEALING * (0.6 + 0.8 * chance.y) * u_step));
    else if (flight.y > 0.0) point = flown(point, target, flight, chance);
    point += thrown + u_step * (0.5 + chance.w) * ploughAt(point);
    // It leaves the wind by degrees.
    point += u_step * (1.0 - hold.grip) * vec2(u_wind, mix(u_speed.x, u_speed.y, nearness)) * (1.0 - flight.y);

    float grip = snaps ? 1.0 : max(hold.grip, smoothstep(0.0, 0.5, flight.y));
    float atHome = rank < u_shown ? glintAt(target, chance) : 0.0;
    float away = flight.y > 0.0 ? smoothstep(2.0, 50.0, distance(point, target)) : 0.0;
    float opacity = mix(1.0, mix(atHome, u_faintness.x, away), grip);
    hold = Hold(HELD, grip, snaps ? opacity : eased(hold.opacity, opacity, FADING));
    // It may leave the sky, to come back.
    v_state = vec4(clamp((point + margin) / sky, -0.4, 1.4), state.z, pack(hold));
  } else if (hold.phase == HELD || hold.phase == DROPPED) {
    // The shape crumbles, and its snow pours down faster than snow falls.
    float age = max(0.0, u_dropTime - 0.6 * chance.x * chance.x);
    float speed = 1.0 - exp(-1.4 * age);
    vec2 velocity = vec2(u_wind + 26.0 * sin(2.0 * age + TAU * chance.z), u_view.y * (0.24 + 0.3 * chance.y));
    point += thrown + u_step * (speed * velocity + stirAt(point));
    // Those that can land must get all the way down.
    float left = float(LONGEST_DROP) * (gl_VertexID < u_sampled ? 1.0 : 0.25 + 0.75 * chance.w) - u_dropTime;
    // Where there is a new shape, it must not take the size of the flakes in that.
    bool isLeftOut = u_members > 0;
    float opacity = mix(1.0, u_faintness.y, isLeftOut ? 1.0 : hold.grip) * min(left, 1.0);
    hold = Hold(DROPPED, isLeftOut ? eased(hold.grip, 0.0, 14.0) : hold.grip, eased(hold.opacity, opacity, 6.0 * speed));
    vec2 uv = (point + margin) / sky;
    bool isOver = u_snaps || left <= 0.0 || uv.y >= 1.0 || state.z == lastEnded();
    v_state = isOver ? restarted(state.z) : vec4(fract(uv.x), uv.y, state.z, pack(hold));
  } else {
    state.xy += thrown / sky;
    if (hold.phase == RETURNING) state.w = -1.0;
    if (floor(state.y) != 0.0) v_state = restarted(state.z);
    else takeStep(state);
    hold.opacity += u_step / RETURN;
    if (hold.phase == RETURNING && hold.opacity < 1.0 && !u_snaps) v_state.w = pack(hold);
  }
}
