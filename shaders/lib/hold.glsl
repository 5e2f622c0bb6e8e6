// A flake that a gathering has taken carries its look in place of its veil. gather/state.glsl writes it.

#if HAS_GATHER
uniform float u_heldDiameter;
#endif

// How far it has come to look like a part of the shape, and a factor on its opacity.
vec2 holdOf(vec4 state) {
#if HAS_GATHER
  if (state.w >= float(TAKEN)) return vec2(ivec2(state.w) >> ivec2(12, 0) & ivec2(511, 4095)) / vec2(511.0, 4095.0);
#endif
  return vec2(0.0, 1.0);
}

float heldDiameter(vec4 state, float diameter) {
#if HAS_GATHER
  diameter = mix(diameter, u_heldDiameter, holdOf(state).x);
#endif
  return diameter;
}

float heldOpacity(vec4 state, float alpha) {
  vec2 hold = holdOf(state);
  return mix(alpha, 1.0, hold.x) * hold.y;
}
