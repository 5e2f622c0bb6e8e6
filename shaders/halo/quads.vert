#version 300 es
// The halos of the few large flakes.

#include ../lib/smear.glsl
#include ../lib/dye.glsl
#include ../lib/hold.glsl
#include ../lib/body.glsl
#include ../hooks/size.glsl
#include reach.glsl

layout(location = 0) in vec4 a_state;
// The place and the smear, in reaches.
out vec4 v_place;
// The flake's radius in reaches, and the opacity.
out vec2 v_look;

// The index of the first instance.
uniform int u_first;

const float LONGEST_SMEAR = 250.0;

void main() {
  int index = u_first + gl_InstanceID;
  float nearness = nearnessOf(index);
  float diameter = heldDiameter(a_state, freeDiameter(index, a_state.xy, diameterAt(nearness)));
  float margin = marginFor(diameterAt(nearness));
  float reach = reachOf(diameter);
  vec2 smear = smearOf(index, nearness, a_state.xy, LONGEST_SMEAR) * (1.0 - holdOf(a_state).x);
  vec2 along = normalize(smear + vec2(1e-4, 0.0));
  vec2 corner = quadCorner(gl_VertexID);
  vec2 offset = reach * mat2(along, -along.y, along.x) * corner + corner.x * smear;
  v_place = vec4(offset, smear) / reach;

  // A large flake's is fainter, so that a crystal or a sprite still shows through it.
  float alpha = heldOpacity(a_state, mix(1.0, 0.6, smoothstep(6.0, 18.0, diameter)) * dimming(2.0 * smear / diameter));
  alpha = takeDye(index, a_state.xy, alpha) * opacityIn(a_state.z) * sizeFade(a_state.xy, diameter, margin);
  v_look = vec2(0.5 * diameter / reach, alpha * wrapFade(a_state.xy, reach, margin));
  gl_Position = toClip(inView(a_state.xy, margin) + offset);
}
