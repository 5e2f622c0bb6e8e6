#version 300 es
precision mediump float;

in vec4 v_domes;
in vec2 v_heights;
out vec4 o_relief;

// Each grain is a dome, and so is each plate. Blending keeps the highest, which makes a relief whatever the order of arrival.
void main() {
  vec2 domes = 1.0 - vec2(dot(v_domes.xy, v_domes.xy), dot(v_domes.zw, v_domes.zw));
  o_relief = vec4(max(domes, 0.0) * v_heights, 0.0, 1.0);
}
