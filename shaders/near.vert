#version 300 es
// The few large flakes, as quads: a point's size is limited, and it pops at the edge of the view.

#include lib/smear.glsl
#include lib/dye.glsl
#include lib/hold.glsl
#include hooks/size.glsl
#include lib/glow.glsl
#include lib/body.glsl

layout(location = 0) in vec4 a_state;
// The place on the flake, with its rim at 1, and the smear in the same frame.
out vec4 v_place;
out vec4 v_traits;
out vec4 v_lobes;
// Opacity; width of a pixel on the flake; how much of a crystal it is; sprite number.
out vec4 v_look;
out float v_rim;

// The index of the first instance.
uniform int u_first;
uniform float u_sprites;

const float CRYSTAL_SHARE = 0.4;
const float LONGEST_SMEAR = 250.0;

void main() {
  int index = u_first + gl_InstanceID;
  float nearness = nearnessOf(index);
  float diameter = heldDiameter(a_state, freeDiameter(index, a_state.xy, diameterAt(nearness)));
  float margin = marginFor(diameterAt(nearness));
  // These salts lie past those that place the flakes. Its kind lasts, and its traits are new in each fall.
  vec4 kind = random(index, 2.0 * MOST_FALLS + 1.0);
  bool isSprite = u_sprites > 0.0;
  // Whatever size a hook gives it, a crystal stays one.
  bool isFlat = isSprite || (kind.x < CRYSTAL_SHARE && heldDiameter(a_state, diameterAt(nearness)) > 8.5);
  v_traits = random(index, MOST_FALLS + abs(a_state.z));
  // The larger a body is, the further it is out of focus, and the rounder and the fainter.
  float blur = smoothstep(6.0, 18.0, diameter);
  v_lobes = lobesOf(v_traits, u_time) * (0.55 - 0.4 * blur);

  // Rates are whole steps of 1 / TIME_TURNS, so the clock wraps without a jump.
  float spin = u_time * floor(100.0 * (kind.y - 0.5)) / float(TIME_TURNS) + TAU * kind.z;
  float facing = isFlat ? 0.76 + 0.24 * cos(u_time * floor(50.0 + 60.0 * kind.w) / float(TIME_TURNS) + TAU * kind.y) : 1.0;
  mat2 toFlake = mat2(cos(spin) / facing, -sin(spin), sin(spin) / facing, cos(spin));

  // The quad lies along the smear, and is wide enough for a sprite at any angle.
  vec2 smear = smearOf(index, nearness, a_state.xy, LONGEST_SMEAR) * (1.0 - holdOf(a_state).x) / (0.5 * diameter);
  vec2 along = normalize(smear + vec2(1e-4, 0.0));
  vec2 corner = quadCorner(gl_VertexID);
  vec2 offset = (isSprite ? 1.42 : BODY_REACH) * mat2(along, -along.y, along.x) * corner + corner.x * smear;
  v_place = vec4(toFlake * offset, toFlake * smear);

  // A crystal's arms are lost in a streak.
  float crystal = isFlat ? 1.0 - smoothstep(0.15, 0.5, length(smear)) : 0.0;
  float faintness = mix(1.0, 0.62, blur) * dimming(smear);
  float alpha = mix(faintness, 0.6 + 0.4 * facing, isSprite ? 1.0 : crystal);
  alpha = heldOpacity(a_state, mix(alpha, 1.0, 0.4 * catchLight(a_state.xy)));
  alpha = takeDye(index, a_state.xy, alpha) * opacityIn(a_state.z) * sizeFade(a_state.xy, diameter, margin);
  v_rim = rimOf(diameter);
  int sprite = index % max(int(u_sprites), 1);
  v_look = vec4(alpha, 2.0 / (diameter * u_pixelRatio * facing), crystal, float(sprite));
  gl_Position = toClip(inView(a_state.xy, margin) + 0.5 * diameter * offset);
}
