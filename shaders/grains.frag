#version 300 es
precision mediump float;

in vec3 v_dome;
out vec4 o_relief;

// Each grain is a dome. Blending keeps the highest, which makes a relief whatever the order of arrival.
void main() {
  o_relief = vec4(max(1.0 - dot(v_dome.xy, v_dome.xy), 0.0) * v_dome.z);
}
