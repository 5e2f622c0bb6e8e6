uniform float u_ribbons; // 5, from 1 to 12
uniform float u_curl; // 0.07, from 0 to 0.2

vec2 motion(Flake flake, vec2 velocity) {
  float ribbon = floor(flake.traits.w * u_ribbons);
  float phase = flake.position.y / 75.0 - u_time + 1.1 * ribbon;

  // A ribbon twists: it is wide, and then edge on.
  float across = (flake.traits.z - 0.5) * sin(0.7 * phase);
  float x = (ribbon + 0.5 + 0.55 * across) / u_ribbons
    + u_curl * sin(phase);
  return vec2(5.0 * (x * u_view.x - flake.position.x), 95.0);
}
