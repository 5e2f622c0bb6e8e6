#version 300 es
// The barest fall: each point sinks at its own speed, and wraps.
layout(location = 0) in vec4 a_state;
out vec4 v_state;

void main() {
  v_state = vec4(a_state.x, fract(a_state.y + a_state.z), a_state.zw);
  gl_Position = vec4(vec2(2.0, -2.0) * v_state.xy + vec2(-1.0, 1.0), 0.0, 1.0);
  gl_PointSize = 3.0;
}
