import { refuse } from '../base/check.ts';
import { scratchContext } from '../gpu/sprites.ts';

/** Red, green, blue and alpha from 0 to 1. The browser does the reading, so any CSS colour works. */
export function parseColor(color: unknown): number[] {
  if (color === 'white') return [1, 1, 1, 1];
  if (typeof color === 'string') {
    const context = scratchContext(1);
    // A canvas ignores a colour that it cannot read, and keeps the one before.
    const [overBlack, overWhite] = ['#000', '#fff'].map((before) => {
      context.fillStyle = before;
      context.fillStyle = color;
      return context.fillStyle;
    });
    context.fillRect(0, 0, 1, 1);
    if (overBlack === overWhite) return Array.from(context.getImageData(0, 0, 1, 1).data, (value) => value / 255);
  }
  return refuse('color', 'a CSS colour', color);
}
