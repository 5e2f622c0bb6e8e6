import { refuse } from '../base/check.ts';
import { scratchContext } from '../gpu/scratch.ts';
import type { Color } from '../gpu/uniforms.ts';

/** The browser does the reading, so any CSS colour works. */
export function parseColor(name: string, color: unknown): Color {
  // The default needs no canvas.
  if (color === 'white') return [1, 1, 1, 1];
  if (typeof color === 'string') {
    const context = scratchContext(1);
    // A canvas ignores a colour that it cannot read, and keeps the one before.
    const [afterBlack, afterWhite] = ['#000', '#fff'].map((before) => {
      context.fillStyle = before;
      context.fillStyle = color;
      return context.fillStyle;
    });
    context.fillRect(0, 0, 1, 1);
    const [red, green, blue, alpha] = context.getImageData(0, 0, 1, 1).data;
    if (afterBlack === afterWhite) return [red / 255, green / 255, blue / 255, alpha / 255];
  }
  return refuse(name, 'a CSS colour', color);
}
