// For each: its x and y, how far it reaches by now, and how far it throws a flake in this step.
uniform vec4 u_bursts[MOST_BURSTS];
uniform int u_burstCount;

const float RAYS = 17.0;

// Flakes fan out, and draw together in rays of uneven length. Each has its own speed, or they would all end in one ring.
vec2 thrownFrom(vec2 point, vec4 chance) {
  vec2 sum = vec2(0.0);
  for (int i = 0; i < u_burstCount; i++) {
    vec2 offset = point - u_bursts[i].xy;
    float radius = length(offset);
    float angle = atan(offset.y, offset.x + 1e-4);
    float away = radius / u_bursts[i].z;
    float way = u_bursts[i].w * exp(-away * away * away) * (0.1 + 1.5 * chance.w) * (1.0 + 0.3 * sin(7.0 * angle));
    float fan = (chance.z - 0.5) * 2.2 * way / (radius + way + 1.0);
    float toRay = (1.0 - exp(-way / (20.0 + 60.0 * chance.y))) * sin(RAYS * (angle + fan)) / RAYS;
    angle += fan - toRay;
    sum += (radius + way) * vec2(cos(angle), sin(angle)) - offset;
  }
  return sum;
}
