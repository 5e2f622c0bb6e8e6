import { refuse } from '../base/check.ts';
import { clamp } from '../base/numbers.ts';
import { scratchContext } from '../gpu/scratch.ts';
import { hasWebGL2Api } from '../gpu/support.ts';
import type { Color } from '../gpu/uniforms.ts';

const WHITE: Color = [1, 1, 1, 1];
/** The default `shade`. */
export const SKY_BLUE = '#87abe6';

/** The defaults need no canvas. */
const DEFAULT_COLORS = new Map<unknown, Color>([
  ['white', WHITE],
  [SKY_BLUE, [0x87 / 255, 0xab / 255, 0xe6 / 255, 1]],
]);
/** Lights that move are given again in every frame, and a canvas is slow to read their colours. */
const recent = new Map<unknown, Color>();
const MOST_RECENT = 256;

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
  const known = DEFAULT_COLORS.get(color);
  if (known) return known;
  if (typeof color === 'string') {
    // A worker has no `CSS` to ask, and no element either: it reports such a colour, well formed or not.
    if (isInherited(color) && (globalThis.CSS?.supports('color', color) ?? true)) return WHITE;
    const plain = readPlainColor(color);
    if (plain) return plain;
    if (followsScheme(color) && globalThis.CSS?.supports('color', color)) return WHITE;
  }
  return refuse(name, 'a CSS colour', color);
}

/** A CSS colour that is the same on any page. */
export function parsePlainColor(name: string, color: unknown): Color {
  const known = DEFAULT_COLORS.get(color) ?? recent.get(color);
  if (known) return known;
  if (typeof color !== 'string') refuse(name, 'a CSS colour', color);
  if (needsElement(color)) refuse(name, "a CSS colour that does not depend on the page's styles", color);
  const parsed = readPlainColor(color) ?? refuse(name, 'a CSS colour', color);
  if (recent.size >= MOST_RECENT) recent.clear();
  recent.set(color, parsed);
  return parsed;
}

/** The browser does the reading, so every notation works. Where no snow can be drawn, any colour will do. */
export function readPlainColor(color: string): Color | null {
  if (!hasWebGL2Api()) return WHITE;
  const context = scratchContext(1);
  const spelt = spellingOf(context, color);
  if (!spelt) return null;
  // Text comes first, since a privacy mode scrambles pixels. Mixing a colour with itself brings it into sRGB.
  const parsed = parseSrgb(spelt) ?? parseSrgb(spellingOf(context, `color-mix(in srgb, ${spelt}, ${spelt})`));
  if (parsed) return parsed;
  context.fillStyle = spelt;
  context.fillRect(0, 0, 1, 1);
  const [red, green, blue, alpha] = context.getImageData(0, 0, 1, 1).data;
  return [red / 255, green / 255, blue / 255, alpha / 255];
}

/** As a canvas writes it. That ignores a colour that it cannot read, and keeps the one before. */
function spellingOf(context: OffscreenCanvasRenderingContext2D, color: string): string | undefined {
  const [afterBlack, afterWhite] = ['#000', '#fff'].map((before) => {
    context.fillStyle = before;
    context.fillStyle = color;
    return `${context.fillStyle}`;
  });
  return afterBlack === afterWhite ? afterBlack : undefined;
}

/** A canvas writes `#rrggbb`, `rgba(r, g, b, a)` or `color(srgb r g b / a)`. */
function parseSrgb(spelt = ''): Color | undefined {
  const colorOf = ([red, green, blue, alpha = 1]: number[], full: number): Color => [
    clamp(red / full, 0, 1),
    clamp(green / full, 0, 1),
    clamp(blue / full, 0, 1),
    alpha,
  ];
  const numbers = [...spelt.matchAll(/-?[\d.]+(?:e-?\d+)?|none/g)].map(([number]) => Number(number) || 0);
  if (spelt.startsWith('#'))
    return colorOf(
      [1, 3, 5].map((at) => parseInt(spelt.slice(at, at + 2), 16)),
      255,
    );
  if (spelt.startsWith('rgb')) return colorOf(numbers, 255);
  return spelt.startsWith('color(srgb ') ? colorOf(numbers, 1) : undefined;
}
