// The blender multiplies what shaders draw by the `color` setting, so to them all snow is white.

uniform vec3 u_sunlight;
// Snow in shadow is lit by the sky alone. The default's blue is also what keeps it visible on a white page.
uniform vec3 u_shade;

// Premultiplied. `light` runs from 0 in shadow to 1 in full light.
vec4 snow(float light, float alpha) {
  return vec4(mix(u_shade, u_sunlight, light), 1.0) * alpha;
}

// The same snow in the glow of lamps. Both are premultiplied.
vec4 inGlow(vec4 color, vec4 glow) {
  return color * (1.0 - glow.a) + glow * color.a;
}

// A flake stops short of pure white, so that it shows on a white page too. `core` is 1 at its centre and 0 at its rim.
float flakeLight(float core) {
  return 0.28 + 0.46 * core;
}
