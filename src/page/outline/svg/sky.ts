import { native } from '../../../base/native.ts';
import type { Box, ClosedShape } from '../../../geometry/shape.ts';
import { tagOf } from '../../dom/tree.ts';
import type { Survey } from '../part.ts';
import { TEMPLATES } from './standalone.ts';

/** A sky is painted first. */
const MOST_LOOKED_AT = 40;
/** In px. */
const SLACK = 2;

const NO_SKYLINE =
  'has no skyline for snow to lie on: give each shape that is to have some a data-snow-depth such as "14"';

/** The shapes that fill the top of a scene from side to side. With them its outline would be its box. */
export function skyOf(root: Element): Element[] {
  const frame = native(root).getBoundingClientRect();
  const shapes = [...native(root).querySelectorAll('rect,circle,ellipse,path,polygon,image,use')].slice(
    0,
    MOST_LOOKED_AT,
  );
  let filled = frame.top;
  return shapes.filter((shape) => {
    const { top, bottom, width } = native(shape).getBoundingClientRect();
    // A sky may go on in bands. One that starts in the lower half is the ground.
    const isBand = tagOf(shape) === 'rect' && top < filled + SLACK && top < frame.top + frame.height / 2;
    const isSky = (isBand || top < frame.top + SLACK) && width > 0.9 * frame.width && !native(shape).closest(TEMPLATES);
    if (isSky) filled = Math.max(filled, bottom);
    return isSky;
  });
}

/** Warns of a scene whose outline is still its box, or nothing, with its sky left out. */
export function checkSkyline({ warn }: Survey, root: Element, shape: ClosedShape | null, content: Box): void {
  if (!shape || isBoxed(shape, content)) warn(root, NO_SKYLINE);
}

/** Whether it runs along most of the top of its box. */
function isBoxed({ lines }: ClosedShape, { y, width }: Box): boolean {
  let along = 0;
  for (const line of lines) {
    for (let from = line.length - 2, to = 0; to < line.length; from = to, to += 2) {
      if (Math.max(line[from + 1], line[to + 1]) < y + 3) along += Math.abs(line[to] - line[from]);
    }
  }
  return along > 0.5 * width;
}
