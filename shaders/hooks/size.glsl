// The caller's `flakeSize`. It changes how a flake is drawn, and not how it moves or lands.

#include flake.glsl

// In px, as for the `size` setting.
float freeDiameter(int index, vec2 uv, float diameter) {
#if HAS_FLAKE_SIZE
  iterationsLeft = MOST_ITERATIONS;
  float own = flakeSize(flakeAt(index, uv), diameter);
  if (iterationsLeft >= 0 && !isnan(own)) return clamp(own, 0.01, 512.0);
#endif
  return diameter;
}

// A factor on the opacity of a flake that the hook has sized. One that shrinks to nothing fades, since no point is that small.
float sizeFade(vec2 uv, float diameter, float margin) {
#if HAS_FLAKE_SIZE
  return smoothstep(0.01, 0.5, diameter) * wrapFade(uv, 0.5 * diameter, margin);
#else
  return 1.0;
#endif
}
