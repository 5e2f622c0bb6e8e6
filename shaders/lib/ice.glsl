// An icicle, hanging or falling. It needs snow.glsl and mass.glsl.

#include view.glsl

// `place` is in px from the middle of its root, with y towards the tip. `chance` makes each one different.
vec4 iceAt(vec2 place, float size, float chance) {
  float down = clamp(place.y / size, 0.0, 1.0);
  // It wanders a little, and is ribbed where the water froze in rings.
  float ring = place.y / (0.8 + 0.025 * size);
  float ribs = sin(ring * (1.0 + 0.5 * chance) + 2.0 * sin(0.37 * ring + 30.0 * chance));
  float across = place.x - 0.018 * size * down * sin(4.0 * down + 50.0 * chance);
  float taper = (1.0 - down) * (0.62 + 0.38 * pow(1.0 - down, 3.0));
  float radius = 0.2 + (1.0 + 0.075 * size) * (0.66 + 0.32 * chance) * taper * (1.0 + 0.12 * ribs);
  float inside = min(radius - abs(across), size - place.y);
  float side = clamp(across / radius, -1.0, 1.0);

  // Ice is clear where it faces the eye, shows the sky at its edges, and has a streak of sun down one side.
  float streak = smoothstep(-0.55, 0.0, -abs(side - clamp(u_sun.x, -0.4, 0.4))) * (0.8 + 0.2 * ribs);
  float body = 0.64 + 0.3 * side * side + 0.06 * ribs;
  float alpha = clamp(inside * u_pixelRatio + 0.5, 0.0, 1.0) * min(2.0 * radius * u_pixelRatio, 1.0);
  // The root melts into what it hangs from.
  alpha *= smoothstep(-1.0, 0.4, place.y);
  return snow(0.16 + (0.8 - 0.12 * down) * streak, alpha * mix(body, 0.95, streak));
}
