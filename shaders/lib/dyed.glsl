// A flake in the colour that dye.glsl has taken for it.

#if HAS_FLAKE_COLOR
in vec3 v_dye;
#endif

vec4 dyed(vec4 color) {
#if HAS_FLAKE_COLOR
  color.rgb = min(color.rgb * v_dye, color.a);
#endif
  return color;
}
