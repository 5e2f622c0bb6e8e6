#version 300 es
precision mediump float;

in float v_strength;
out vec4 o_color;

void main() {
  o_color = vec4(mix(vec3(0.3, 0.9, 1.0), vec3(1.0, 0.7, 0.2), smoothstep(0.3, 0.9, v_strength)), 1.0);
}
