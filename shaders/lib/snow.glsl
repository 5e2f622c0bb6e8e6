// Shaders draw white snow. The blender multiplies it by the `color` setting, which spares each pixel the uniform.

// Snow in shadow is lit by the sky alone. This blue is also what keeps it visible on a white page.
const vec3 SHADE = vec3(0.53, 0.67, 0.9);

// Premultiplied. `light` runs from 0 in shadow to 1 in full light.
vec4 snow(float light, float alpha) {
  return vec4(mix(SHADE, vec3(1.0), light), 1.0) * alpha;
}

// A flake in focus; `core` is 1 at its centre and 0 at its rim.
// It stops short of pure white, so that it shows on a white page too.
float dotAlpha(float core) {
  return clamp(1.35 * core, 0.0, 1.0);
}

float dotLight(float core) {
  return 0.4 + 0.36 * core;
}
