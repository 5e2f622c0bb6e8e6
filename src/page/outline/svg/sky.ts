import { native } from '../../../base/native.ts';
import { tagOf } from '../../dom/tree.ts';
import { TEMPLATES } from './standalone.ts';

/** A sky is painted first. */
const MOST_LOOKED_AT = 40;
/** In px. */
const SLACK = 2;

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
