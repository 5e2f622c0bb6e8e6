#version 300 es
// Shows a pile as it was last lit, pixel for pixel.
precision highp float;

out vec4 o_color;

uniform mediump sampler2D u_picture;
// Its bottom left on the canvas, in device pixels.
uniform vec2 u_corner;
uniform float u_alpha;

void main() {
  o_color = texelFetch(u_picture, ivec2(gl_FragCoord.xy - u_corner), 0) * u_alpha;
}
