import type { Rectangle } from '../../geometry/shape.ts';
import { flatContains } from '../dom/tree.ts';

/** An edge that is this far down an element's side is still above it: layouts round, and boxes share borders. */
const SLACK = 2;

interface Underside {
  owner: Element;
  left: number;
  right: number;
  y: number;
}

/** The undersides of the text, pictures and boxes that move together, which a pile should not grow into. */
export class Undersides {
  private readonly list: Underside[] = [];

  add(owner: Element, [left, , right, y]: Rectangle): void {
    this.list.push({ owner, left, right, y });
  }

  /** The clear space above an element. */
  headroomOf(element: Element, [left, top, right]: Rectangle): number {
    let room = Infinity;
    for (const other of this.list) {
      const gap = top - other.y;
      if (gap < -SLACK || gap >= room || Math.min(right, other.right) - Math.max(left, other.left) < SLACK) continue;
      if (!flatContains(element, other.owner)) room = gap;
    }
    return room;
  }
}
