#version 300 es
// The strips of the canvas in which a snapshot has anything to show.

// In device pixels, from the bottom left.
layout(location = 0) in vec2 a_pixel;

uniform vec2 u_canvas;

void main() {
  gl_Position = vec4(2.0 * a_pixel / u_canvas - 1.0, 0.0, 1.0);
}
