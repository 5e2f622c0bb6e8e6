// Slow, plain geometry that shares no code with src/geometry.

export const stepOf = (x0, y0, x1, y1) => ({ x0, y0, x1, y1 });

/** The edges of a shape, each as [x0, y0, x1, y1]. */
export function edgesOf({ kind, lines }) {
  return lines.flatMap((line) => {
    const points = kind === 'closed' ? [...line, line[0], line[1]] : line;
    return Array.from({ length: points.length / 2 - 1 }, (_, i) => points.slice(2 * i, 2 * i + 4));
  });
}

/** Sums the angles under which the point sees the edges. It casts no ray, so vertices are no special case. */
export function isFilled(edges, fillRule, x, y) {
  let angle = 0;
  for (const [x0, y0, x1, y1] of edges) {
    angle += Math.atan2((x0 - x) * (y1 - y) - (y0 - y) * (x1 - x), (x0 - x) * (x1 - x) + (y0 - y) * (y1 - y));
  }
  const winding = Math.round(angle / (2 * Math.PI));
  return (fillRule === 'evenodd' ? winding % 2 : winding) !== 0;
}

export function distanceToEdge([x0, y0, x1, y1], x, y) {
  const heading = Math.atan2(y1 - y0, x1 - x0);
  const along = (x - x0) * Math.cos(heading) + (y - y0) * Math.sin(heading);
  const across = (y - y0) * Math.cos(heading) - (x - x0) * Math.sin(heading);
  return Math.hypot(across, Math.max(0, -along, along - Math.hypot(x1 - x0, y1 - y0)));
}

export function distanceToEdges(edges, x, y) {
  return edges.reduce((least, edge) => Math.min(least, distanceToEdge(edge, x, y)), Infinity);
}

/** A point of a cubic curve, by Bernstein's polynomials. */
export function cubicAt(points, t) {
  const weights = [(1 - t) ** 3, 3 * t * (1 - t) ** 2, 3 * t * t * (1 - t), t ** 3];
  return [0, 1].map((axis) => weights.reduce((sum, weight, i) => sum + weight * points[i][axis], 0));
}
