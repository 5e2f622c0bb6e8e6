import type { Box, Point } from '../../../geometry/shape.ts';
import type { Scheduler } from '../../dom/scheduler.ts';
import type { Part, Survey } from '../part.ts';
import type { Lettering } from '../text/lettering.ts';
import { lineParts, linesOf } from '../text/lines.ts';
import { LocalSpace, shareLine } from '../text/local-space.ts';
import { penOf } from '../text/pens.ts';
import { layOutUnseen } from '../text/scratch-root.ts';
import { Words } from '../text/words.ts';
import { endBox, neighbourOf, offsetOf } from './anchor.ts';
import { isPositioned, layoutOf, type Mock, mockAlone, mockInFlow, type Pseudo } from './mock.ts';

/** A pseudo-element, as its style tells of it. */
export interface Generated {
  element: Element;
  pseudo: Pseudo;
  style: CSSStyleDeclaration;
  text: string;
  lettering: Lettering;
}

/** A pseudo-element before its own transform. Its boxes and text are measured from the corner of its first box. */
export interface Placement {
  /** That corner, in its element. A positioned one is placed by its style instead. */
  corner: Point;
  boxes: Box[];
  /** Undefined if the canvas cannot repeat the text. */
  lines?: Part[];
}

/** The page and a mock may differ by this much and still be the same. */
const ROUNDING = 2;

const memories = new WeakMap<Scheduler, WeakMap<Element, Map<Pseudo, { key: string; placement?: Placement }>>>();

/** Undefined if the mock is laid out unlike the page. It is made again only once something has changed. */
export function placementOf(survey: Survey, generated: Generated): Placement | undefined {
  const { layout, scheduler, fonts } = survey;
  const { element, pseudo, style, text, lettering } = generated;
  const space = LocalSpace.of(layout, element);
  const neighbour = isPositioned(style) ? undefined : neighbourOf(layout, element, pseudo);
  const real = neighbour && endBox(space, neighbour, pseudo);
  const place = [space.width, space.height, ...Object.values(real ?? {})].map(Math.round);
  const key = JSON.stringify([
    fonts.revision,
    survey.chunks.revision,
    text,
    lettering,
    layoutOf(style),
    layoutOf(layout.resolved(element).style),
    place,
  ]);

  const memory = memories.get(scheduler) ?? new WeakMap();
  const known = memory.get(element) ?? new Map();
  memories.set(scheduler, memory.set(element, known));
  if (known.get(pseudo)?.key !== key) {
    const mock = isPositioned(style) ? mockAlone(element, style, text) : mockInFlow(layout, element, pseudo);
    const placement = layOutUnseen(scheduler, mock.root, () => {
      const copy = neighbour === element ? mock.root : neighbour && mock.copies.get(neighbour);
      return read(survey, generated, mock, space, real && copy && { real, copy });
    });
    known.set(pseudo, { key, placement });
  }
  return known.get(pseudo).placement;
}

/** The neighbour's box in the page, and its copy in the mock. */
interface Anchor {
  real: Box;
  copy: Node;
}

function read(
  survey: Survey,
  generated: Generated,
  mock: Mock,
  page: LocalSpace,
  anchor?: Anchor,
): Placement | undefined {
  const { element, style, lettering } = generated;
  const [first] = mock.pseudo.getClientRects();
  if (!first) return { corner: [0, 0], boxes: [], lines: [] };
  const inMock = spaceAt(mock.root.getBoundingClientRect());
  const box = inMock.boxOf(first);
  const offset = isPositioned(style) ? [0, 0] : offsetFrom(survey, generated, box, inMock, page, anchor);
  if (!offset) return undefined;

  const space = spaceAt(first);
  const node = mock.pseudo.firstChild as Text;
  const words = new Words(survey.scheduler, node, node.data, penOf(survey, lettering));
  const runs = generated.text ? words.spans().flatMap(([start, end]) => words.read(space, start, end)) : [];
  return {
    corner: [box.x + offset[0], box.y + offset[1]],
    boxes: [...mock.pseudo.getClientRects()].map((rect) => space.boxOf(rect)),
    lines: words.hasMisfit ? undefined : linesOf(runs).flatMap((line) => lineParts(survey, element, line)),
  };
}

/** Nothing in the scratch root is transformed, since the overlay undoes what the page does to it. */
const spaceAt = (bounds: DOMRect) => new LocalSpace(bounds, new DOMMatrix(), bounds.width, bounds.height);

/** How far the page's pseudo-element lies from the mock's, which is at `box`. */
function offsetFrom(
  { layout }: Survey,
  generated: Generated,
  box: Box,
  mock: LocalSpace,
  page: LocalSpace,
  anchor?: Anchor,
) {
  const { element, pseudo, style } = generated;
  const { display, direction } = layout.resolved(element).style;
  const copy = anchor && endBox(mock, anchor.copy, pseudo);
  if (!copy) return Math.abs(mock.width - page.width) < ROUNDING ? [0, 0] : undefined;
  const [x, y] = offsetOf(anchor.real, copy, (pseudo === '::before') === (direction === 'ltr'));
  const isInLine = /^inline/.test(style.display);
  if (/flex|grid/.test(display)) return Math.hypot(x, y) < ROUNDING ? [0, 0] : undefined;
  if (!isInLine) return [0, y];
  // On its neighbour's line it keeps its distance from that, wherever the line lies.
  return display === 'inline' || shareLine(box, copy) || Math.abs(x) < ROUNDING ? [x, y] : undefined;
}
