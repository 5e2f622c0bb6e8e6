import { gatherCrossings } from './raycast.ts';
import type { Segments } from './segments.ts';

/** Whether any segment crosses the ray from the point along `up`, which may have any length. */
export function isSheltered(segments: Segments, x: number, y: number, upX: number, upY: number): boolean {
  const { minX, minY, maxX, maxY } = segments;
  const pastBounds = 1 + Math.max(x - minX, maxX - x) + Math.max(y - minY, maxY - y);
  const reach = pastBounds / Math.max(Math.abs(upX), Math.abs(upY));
  return gatherCrossings(segments, x, y, x + reach * upX, y + reach * upY) > 0;
}
