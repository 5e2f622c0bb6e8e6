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

// A flake has a cool rim, by which it shows on a white page. `core` is 1 at its centre and 0 at its rim.
// One without a `rim` is white all over: it shows on anything but white, where it would be a grey speck.
float flakeLight(float core, float rim) {
  return mix(0.96, 0.14 + 0.63 * core, rim);
}

// The rim of a soft body is made fuller, or it would fade before it was seen.
vec4 bodySnow(float density, float rim) {
  return snow(flakeLight(density, rim), density * (1.0 + 0.9 * rim * (1.0 - density)));
}
