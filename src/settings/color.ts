import { refuse } from '../base/check.ts';
import { scratchContext } from '../gpu/scratch.ts';
import type { Color } from '../gpu/uniforms.ts';

const WHITE: Color = [1, 1, 1, 1];

export const CURRENT_COLOR = /\bcurrentcolor\b/i;
const VARIABLE = /\bvar\(\s*--/i;
/** `light-dark()` and the system colours. */
const OF_SCHEME =
  /\b(light-dark\(|[a-z]+text\b|(canvas|field|highlight|mark|accentcolor|selecteditem|button[a-z]+)\b)/i;

/** Whether a colour differs between a light and a dark `color-scheme`. */
export const followsScheme = (color: string) => OF_SCHEME.test(color);
const isInherited = (color: string) => CURRENT_COLOR.test(color) || VARIABLE.test(color);

/** Whether only an element's styles can say what a colour is. */
export const needsElement = (color: string) => isInherited(color) || followsScheme(color);

/** Any CSS colour. One that is inherited counts as white, until it has been resolved against an element. */
export function parseColor(name: string, color: unknown): Color {
  // The default needs no canvas.
  if (color === 'white') return WHITE;
  if (typeof color === 'string') {
    // A worker has no `CSS` to ask, and no element either: it reports such a colour, well formed or not.
    if (isInherited(color) && (globalThis.CSS?.supports('color', color) ?? true)) return WHITE;
    const plain = readPlainColor(color);
    if (plain) return plain;
    if (followsScheme(color) && globalThis.CSS?.supports('color', color)) return WHITE;
  }
  return refuse(name, 'a CSS colour', color);
}

/** The browser does the reading, so every notation works. */
export function readPlainColor(color: string): Color | null {
  const context = scratchContext(1);
  // A canvas ignores a colour that it cannot read, and keeps the one before.
  const [afterBlack, afterWhite] = ['#000', '#fff'].map((before) => {
    context.fillStyle = before;
    context.fillStyle = color;
    return context.fillStyle;
  });
  context.fillRect(0, 0, 1, 1);
  const [red, green, blue, alpha] = context.getImageData(0, 0, 1, 1).data;
  return afterBlack === afterWhite ? [red / 255, green / 255, blue / 255, alpha / 255] : null;
}
