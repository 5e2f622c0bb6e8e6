// A flake in the colour that dye.glsl has taken for it.

#if HAS_FLAKE_COLOR
in vec3 v_dye;
#else
const vec3 v_dye = vec3(1.0);
#endif

vec4 dyed(vec4 color) {
  return color * vec4(v_dye, 1.0);
}
