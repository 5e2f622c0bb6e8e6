// How large a halo is.

uniform float u_glow;

// In px from the flake's centre. A large flake's grows more slowly than the flake, or a few would flood the view.
float reachOf(float diameter) {
  return 0.5 * diameter + (1.5 + 3.0 * u_glow) * pow(diameter, 0.7);
}
