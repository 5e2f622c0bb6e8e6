import { native } from '../../../base/native.ts';
import type { Box } from '../../../geometry/shape.ts';
import type { Layout } from '../../dom/layout.ts';

/** A box's bounds tell its size until the cosine of twice its turn falls to this. */
const CLEAR_TURN = 0.3;

/** One range serves all, since the browser updates every live range at each change to the page. */
let range: Range | undefined;

/** Where a stretch of text is painted, in the viewport. */
export function rectsOf(node: Text, start = 0, end = node.length): DOMRect[] {
  range ??= new Range();
  // The page may have cut the text short while the work was paused.
  range.setStart(node, Math.min(start, node.length));
  range.setEnd(node, Math.min(end, node.length));
  const rects = [...range.getClientRects()].filter((rect) => rect.width);
  range.setStart(document, 0);
  range.collapse(true);
  return rects;
}

/** Takes rectangles from the viewport to an element's border box. It holds until the page next moves. */
export class LocalSpace {
  readonly width: number;
  readonly height: number;
  private readonly linear: DOMMatrix;
  private readonly inverse: DOMMatrix;

  constructor(bounds: DOMRect, linear: DOMMatrix, width: number, height: number) {
    const { a, b, c, d } = linear;
    const matrix = new DOMMatrix([a, b, c, d, bounds.x + bounds.width / 2, bounds.y + bounds.height / 2]);
    this.width = width;
    this.height = height;
    this.linear = linear;
    this.inverse = matrix.translateSelf(-width / 2 || 0, -height / 2 || 0).invertSelf();
  }

  static of(layout: Layout, element: Element): LocalSpace {
    layout.followTurns(element);
    const { matrix, width, height } = layout.borderBox(element);
    return new LocalSpace(native(element).getBoundingClientRect(), matrix, width, height);
  }

  /** How many of the element's pixels one pixel of error in a rectangle may come to. */
  get blur(): number {
    const [a, b, c, d] = [this.linear.a, this.linear.b, this.linear.c, this.linear.d].map(Math.abs);
    return Math.max(1, (c + d) / Math.max(Math.abs(a * d - b * c), CLEAR_TURN * (a * d + b * c)));
  }

  /** The box whose bounds are `rect`. Near a turn of 45° many boxes have those bounds, and `likelyHeight` picks one. */
  boxOf(rect: DOMRect, likelyHeight = 0): Box {
    const [a, b, c, d] = [this.linear.a, this.linear.b, this.linear.c, this.linear.d].map(Math.abs);
    const determinant = a * d - b * c;
    const isClear = Math.abs(determinant) > CLEAR_TURN * (a * d + b * c);
    const height = isClear ? (a * rect.height - b * rect.width) / determinant : likelyHeight;
    const width = a > b ? (rect.width - c * height) / a : (rect.height - d * height) / b;
    const { x, y } = this.inverse.transformPoint({ x: rect.x + rect.width / 2, y: rect.y + rect.height / 2 });
    return { x: x - width / 2, y: y - height / 2, width, height };
  }
}

export const rightOf = ({ x, width }: Box) => x + width;

export const middleOf = ({ y, height }: Box) => y + height / 2;

export const shareLine = (one: Box, other: Box) =>
  Math.abs(middleOf(one) - middleOf(other)) < 0.4 * Math.max(one.height, other.height);
