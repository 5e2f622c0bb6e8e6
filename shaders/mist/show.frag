#version 300 es
// Spreads the mist over the canvas.
precision highp float;

#include ../lib/view.glsl
#include ../lib/flake.glsl

in vec2 v_uv;
out vec4 o_color;

uniform mediump sampler2D u_mist;

void main() {
  // Half a level of dither, in a fine and even pattern, breaks up the bands of so faint a slope.
  float dither = fract(dot(gl_FragCoord.xy, vec2(0.7548777, 0.5698403))) - 0.5;
  o_color = texture(u_mist, inSky(viewPoint(v_uv))) + dither / 255.0;
}
