// What a flake carries in place of its veil while a gathering has it, as one whole number. lib/hold.glsl reads it.

const int FREE = 0;
const int HELD = 1;
const int DROPPED = 2;
// It has started anew somewhere in the sky, and is fading in.
const int RETURNING = 3;

struct Hold {
  int phase;
  // How far it has come to look like a part of the shape.
  float grip;
  float opacity;
};

Hold unpack(float veil) {
  if (veil < float(TAKEN)) return Hold(FREE, 0.0, 1.0);
  int bits = int(veil);
  return Hold(bits / TAKEN, float(bits >> 12 & 511) / 511.0, float(bits & 4095) / 4095.0);
}

float pack(Hold hold) {
  return float(hold.phase * TAKEN + (int(round(hold.grip * 511.0)) << 12) + int(round(hold.opacity * 4095.0)));
}
