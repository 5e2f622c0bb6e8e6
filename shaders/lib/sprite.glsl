// How many sprites there are, and their pictures.
uniform float u_sprites;
uniform mediump sampler2DArray u_spriteSheet;

// `place` runs from -1 to 1 over the picture.
vec4 pictureAt(vec2 place, float sprite) {
  return texture(u_spriteSheet, vec3(0.5 + 0.5 * place, sprite)) * step(max(abs(place.x), abs(place.y)), 1.0);
}
