import type { Rectangle } from '../../../geometry/shape.ts';
import { isFirefox } from '../../dom/browser.ts';
import type { Run } from './run.ts';

/** The rectangles of a line's decorations, which also span the spaces between its runs. */
export function rulesOf(runs: Run[]): Rectangle[] {
  return runs.flatMap(({ pen, x, y, width }, i) => {
    const { decoration } = pen.lettering;
    if (!decoration) return [];
    const { lines, thickness, offset } = decoration;
    const next = runs[i + 1];
    const joined =
      next?.pen.lettering.decoration?.lines === lines && Math.abs(next.x - x) < width + next.width + pen.size;
    const [left, right] = joined ? [Math.min(x, next.x), Math.max(x + width, next.x + next.width)] : [x, x + width];
    // Firefox draws an overline and a line-through lower than the other browsers do.
    const [overline, middle] = isFirefox()
      ? [-pen.ascent, -pen.ascent / 4]
      : [-pen.ascent - thickness / 3, -pen.ascent / 3];
    const tops = { underline: offset, overline, through: middle - thickness / 2 };
    return Object.entries(tops)
      .filter(([name]) => lines.includes(name))
      .map(([, top]): Rectangle => [left, y + top, right, y + top + thickness]);
  });
}
