#version 300 es
// Calls one hook and does no more, so that whatever the compiler finds is the hook's. It serves for either stage.

void main() {
  Flake flake = Flake(vec2(0.0), 0.0, 0.0, vec4(0.0), 0);
#if HAS_MOTION
  vec2 velocity = motion(flake, vec2(0.0));
#elif HAS_FLAKE_SIZE
  float diameter = flakeSize(flake, 0.0);
#elif HAS_FLAKE_COLOR
  vec4 color = flakeColor(flake, vec4(0.0));
#else
  vec4 color = pileColor(vec2(0.0), vec3(0.0), vec4(0.0));
#endif
}
