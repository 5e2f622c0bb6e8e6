uniform float u_gather; // 1.6, from 0 to 4
uniform float u_share; // 0.6, from 0 to 1
uniform float u_turn; // 0.15, from -1 to 1

vec2 towards(float angle) {
  return vec2(cos(angle), sin(angle));
}

// A place on one arm, from two numbers.
vec2 onArm(float part, float along) {
  if (part < 0.3) return vec2(along, 0.0);
  float twig = floor((part - 0.3) / 0.7 * 8.0);
  float root = 0.26 + 0.19 * floor(twig / 2.0);
  float size = 0.3 * sin(3.0 * root);
  float side = mod(twig, 2.0) * 2.0 - 1.0;
  return vec2(root, 0.0) + size * along * towards(side * 1.047);
}

vec2 motion(Flake flake, vec2 velocity) {
  vec4 t = flake.traits;
  if (t.w > u_share || flake.diameter > 6.0) return velocity;

  float arm = floor(6.0 * t.x);
  vec2 axis = towards(arm * 1.047 + u_turn * u_time);
  vec2 place = onArm(t.y, t.z)
    + 0.03 * towards(900.0 * t.x + u_time) * fract(77.0 * t.w);
  place = mat2(axis, -axis.y, axis.x) * place;

  float size = min(0.44 * u_view.x, 0.29 * u_view.y);
  vec2 home = u_view * vec2(0.5, 0.4) + size * place;
  return velocity * exp(-3.0 * u_gather)
    + u_gather * (home - flake.position);
}
