// The light around a flake.

uniform float u_glow;
#if HAS_FLAKE_COLOR
in vec3 v_dye;
#else
uniform vec3 u_tint;
#endif

// Lengths are in reaches of the halo. `radius` is that of the flake, which is smeared to either side by `smear`.
vec4 lightAt(vec2 place, vec2 smear, float radius, float alpha) {
#if HAS_FLAKE_COLOR
  vec3 tint = v_dye / max(max(v_dye.r, v_dye.g), max(v_dye.b, 1.0));
#else
  vec3 tint = u_tint;
#endif
  vec2 offset = place - smear * clamp(dot(place, smear) / (dot(smear, smear) + radius * radius), -1.0, 1.0);
  float square = dot(offset, offset);
  float window = max(1.0 - square, 0.0);
  // It falls with the square of the distance, as glare does, and ends smoothly.
  float glare = window * window / (1.0 + 0.8 * square / (radius * radius));
  // Only the heart is hot enough to pale.
  float brightest = max(max(tint.r, tint.g), tint.b);
  vec3 color = mix(tint, vec3(brightest), 0.35 * glare * glare * glare);
  // With no more alpha than its brightest channel, it tints a light page and never greys it.
  return vec4(color, brightest) * glare * alpha * u_glow;
}
