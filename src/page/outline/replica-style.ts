// What of a style decides how its background and borders are painted.
import type { Box } from '../../geometry/shape.ts';
import { declarationsOf, inset, SIDES } from '../dom/css.ts';

export const BACKGROUND = ['size', 'position', 'repeat', 'origin'].map((name) => `background-${name}`);
export const BORDER = ['width', 'style', 'color', 'radius'].map((name) => `border-${name}`);
export const BORDER_IMAGE = ['slice', 'width', 'repeat'].map((name) => `border-image-${name}`);
const OTHERS = [
  'background-color',
  'background-image',
  'background-clip',
  'border-image-source',
  'border-image-outset',
];

/** Everything that `replicate` reads of a style. */
export const replicaKey = (style: CSSStyleDeclaration) =>
  declarationsOf(style, [...BACKGROUND, ...BORDER, ...BORDER_IMAGE, ...OTHERS, 'padding']);

/** The border box, grown by as much as a border image reaches out of it. */
export function borderImageArea(box: Box, style: CSSStyleDeclaration): Box {
  const [top, right = top, bottom = top, left = right] = style.borderImageOutset.split(' ');
  const outsets = [top, right, bottom, left].map((outset, i) =>
    outset.endsWith('px') ? parseFloat(outset) : +outset * parseFloat(style[`border${SIDES[i]}Width`]),
  );
  return inset(
    box,
    outsets.map((outset) => -outset || 0),
  );
}
