import type { Point } from '../geometry/shape.ts';

/** Douglas-Peucker on a ring whose last point repeats its first. The result does not repeat it. */
export function simplifyRing(ring: readonly Point[], tolerance: number): Point[] {
  const kept: Point[] = [];
  const ends = [ring.length - 1];
  for (let start = 0; ends.length; ) {
    const end = ends[ends.length - 1];
    const [x, y] = ring[start];
    const dx = ring[end][0] - x;
    const dy = ring[end][1] - y;
    const lengthSquared = dx * dx + dy * dy || 1;
    let farthest = 0;
    let worst = tolerance * tolerance;
    for (let i = start + 1; i < end; i++) {
      const px = ring[i][0] - x;
      const py = ring[i][1] - y;
      const t = Math.max(0, Math.min(1, (px * dx + py * dy) / lengthSquared));
      const error = (px - t * dx) ** 2 + (py - t * dy) ** 2;
      if (error > worst) {
        worst = error;
        farthest = i;
      }
    }
    if (farthest) {
      ends.push(farthest);
    } else {
      kept.push(ring[start]);
      start = end;
      ends.pop();
    }
  }
  return kept;
}
