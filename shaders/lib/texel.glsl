// Where an item of a list lies in a texture that is 2 to the power `bits` wide.
ivec2 texelOf(int index, int bits) {
  return ivec2(index & ((1 << bits) - 1), index >> bits);
}
