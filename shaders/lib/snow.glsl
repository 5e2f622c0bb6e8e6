// Snow's own colour, and its opacity as a colour has it.
uniform vec4 u_color;

// Snow in shadow is lit by the sky alone. This blue is also what keeps it visible on a white page.
const vec3 SHADE = vec3(0.58, 0.71, 0.92);

// Premultiplied. `light` runs from 0 in shadow to 1 in full light.
vec4 snow(float light, float alpha) {
  return vec4(u_color.rgb * mix(SHADE, vec3(1.0), light), 1.0) * (alpha * u_color.a);
}
