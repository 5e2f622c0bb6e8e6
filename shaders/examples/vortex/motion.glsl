// A comment gives a slider its start and range.
uniform float u_spin; // 330, from -700 to 700
uniform float u_pull; // 350, from -200 to 900
uniform vec2 u_eye; // 0.5 0.4, from 0 to 1

vec2 motion(Flake flake, vec2 velocity) {
  float reach = 0.42 * min(u_view.x, u_view.y);
  vec2 offset = (flake.position - u_eye * u_view) / reach;
  float far = length(offset);
  vec2 outward = offset / far;
  vec2 around = vec2(-outward.y, outward.x);

  // Each flake keeps an orbit, and lingers in three arms.
  float orbit = 0.06 + 1.3 * flake.traits.y;
  float angle = atan(offset.y, offset.x);
  float arms = sin(3.0 * angle + 9.0 * far - 0.4 * u_time);
  float pace = (1.0 + 0.8 * arms) * far / (0.5 + far * far);

  vec2 whirl = around * u_spin * pace
    - outward * u_pull * (far - orbit);
  return mix(whirl, velocity, smoothstep(0.9, 2.2, far));
}
