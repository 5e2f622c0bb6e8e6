// The caller's `pileColor`, on snow that has settled or been shed.

#include view.glsl

#if HAS_PILE_COLOR
// The blender leaves the `color` setting to this, so that the hook has the last word.
uniform vec3 u_tint;
uniform vec2 u_viewOffset;
#else
const vec3 u_tint = vec3(1.0);
#endif

const vec3 FACING = vec3(0.0, 0.0, 1.0);

// Premultiplied, in and out. The hook sees opaque snow, so whatever it returns keeps the outline.
vec4 painted(vec4 color, vec3 normal) {
#if HAS_PILE_COLOR
  vec2 point = u_viewOffset + vec2(0.0, u_view.y) + gl_FragCoord.xy * vec2(1.0, -1.0) / u_pixelRatio;
  vec4 usual = vec4(u_tint * color.rgb / max(color.a, 1e-4), 1.0);
  iterationsLeft = MOST_ITERATIONS;
  vec4 own = pileColor(point, normal, usual);
  own = clamp(iterationsLeft < 0 ? usual : own, 0.0, 1.0);
  return vec4(own.rgb, 1.0) * own.a * color.a;
#else
  return color;
#endif
}
