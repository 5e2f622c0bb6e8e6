// A flake as hooks see it.
struct Flake {
  // In px from the canvas's top left.
  vec2 position;
  // 1 at the eye and 0 far away.
  float nearness;
  float diameter;
  // Four steady numbers from 0 to 1.
  vec4 traits;
  // From 0 to the count, nearest first.
  int id;
};
