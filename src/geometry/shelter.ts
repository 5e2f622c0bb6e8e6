import type { Step } from './contact.ts';
import { gatherCrossings } from './raycast.ts';
import type { Segments } from './segments.ts';

/** Whether any segment crosses a ray that points up. The ray is given as a step of any length, and is lengthened. */
export function isSheltered(segments: Segments, ray: Step): boolean {
  const { minX, minY, maxX, maxY } = segments;
  const { x0, y0, x1, y1 } = ray;
  const pastBounds = 1 + Math.max(x0 - minX, maxX - x0) + Math.max(y0 - minY, maxY - y0);
  const reach = pastBounds / Math.max(Math.abs(x1 - x0), Math.abs(y1 - y0));
  ray.x1 = x0 + reach * (x1 - x0);
  ray.y1 = y0 + reach * (y1 - y0);
  return gatherCrossings(segments, ray) > 0;
}
