import type { Point } from '../../index.ts';
import type { Stage } from '../scene.ts';

/** Follows one pointer at a time from press to release. Returns the path so far, in the window's pixels. */
export function followPen({ element, signal, repaint }: Stage, onLift: (path: Point[]) => void): () => Point[] {
  let path: Point[] = [];
  let pointer: number | null = null;

  function press(event: PointerEvent): void {
    if (pointer !== null || event.button !== 0) return;
    pointer = event.pointerId;
    path = [[event.clientX, event.clientY]];
    element.setPointerCapture(pointer);
  }

  function move(event: PointerEvent): void {
    if (event.pointerId !== pointer) return;
    // On a slow frame the browser merges many moves into one event.
    const moves = event.getCoalescedEvents?.() ?? [];
    for (const { clientX, clientY } of moves.length > 0 ? moves : [event]) path.push([clientX, clientY]);
    repaint();
  }

  function lift(event: PointerEvent): void {
    if (event.pointerId !== pointer) return;
    const finished = path;
    pointer = null;
    path = [];
    if (event.type === 'pointerup') onLift(finished);
    repaint();
  }

  element.addEventListener('pointerdown', press, { signal });
  element.addEventListener('pointermove', move, { signal });
  element.addEventListener('pointerup', lift, { signal });
  element.addEventListener('pointercancel', lift, { signal });
  return () => path;
}
