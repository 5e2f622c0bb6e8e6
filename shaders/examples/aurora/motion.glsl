uniform float u_pace;

vec2 motion(Flake flake, vec2 velocity) {
  vec4 t = flake.traits;
  if (t.w < 0.25 || flake.diameter > 5.0) return velocity;

  // Most flakes hang in a curtain, which folds as it waves.
  float time = u_pace * u_time;
  float fold = sin(19.0 * t.x - 1.3 * time);
  float x = t.x + 0.045 * cos(19.0 * t.x - 1.3 * time);
  float hem = 0.46 + 0.08 * sin(6.0 * t.x + time) + 0.03 * fold;
  float ray = 0.3 + 0.07 * sin(90.0 * t.x + 2.0 * time);
  vec2 home = vec2(mix(0.05, 0.95, x), hem - ray * t.y * t.y);
  return 1.5 * (home * u_view - flake.position);
}
