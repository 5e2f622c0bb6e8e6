// The part of the view in which a solid shows: left, top, right and bottom.
uniform vec4 u_opening;

bool isInOpening(vec2 point) {
  return clamp(point, u_opening.xy, u_opening.zw) == point;
}
