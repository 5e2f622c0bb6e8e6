#version 300 es
// One triangle over a whole target, for the passes that work a texel at a time.

// From 0 to 1. In a texture this is also the place in the sky, with y down.
out vec2 v_uv;

void main() {
  v_uv = 2.0 * vec2(gl_VertexID & 1, gl_VertexID >> 1);
  gl_Position = vec4(2.0 * v_uv - 1.0, 0.0, 1.0);
}
