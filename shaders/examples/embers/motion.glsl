uniform float u_heat; // 130, from -100 to 500
uniform float u_flicker; // 70, from 0 to 300

vec2 motion(Flake flake, vec2 velocity) {
  // Some are ash, and fall as snow does.
  if (flake.traits.w < 0.2) return velocity;

  vec2 place = flake.position / 110.0;
  float time = u_time + flake.traits.x;
  vec2 curl = vec2(
    sin(place.y + 1.7 * time + sin(place.x)),
    cos(place.x - time)
  );
  float rise = u_heat * (0.5 + 2.0 * flake.nearness);
  return u_flicker * curl - vec2(0.0, rise);
}
