import { refuse } from '../base/check.ts';
import { graphemesOf } from '../base/graphemes.ts';
import { isPicture, type Sprite } from '../base/sprite.ts';
import type { Kind } from './kinds.ts';

const MOST_SPRITES = 64;
const LONGEST_TEXT = 32;
/** The UTF-16 units of the longest emoji. */
const MOST_UNITS = 15;

export const sprites: Kind<readonly Sprite[]> = {
  check(name, given) {
    const list = typeof given === 'string' ? readSprites(given) : given;
    if (!Array.isArray(list) || list.length > MOST_SPRITES) {
      refuse(name, `an array of at most ${MOST_SPRITES} images, bitmaps, canvases or texts`, given);
    }
    return [...(list as unknown[])].map((sprite, i) => checkSprite(`${name}[${i}]`, sprite));
  },
  read: (_, text) => readSprites(text),
  longest: MOST_SPRITES * (LONGEST_TEXT * MOST_UNITS + 4),
};

function checkSprite(name: string, given: unknown): Sprite {
  if (typeof given !== 'string') {
    return isPicture(given) ? given : refuse(name, 'an image, a bitmap, a canvas or a text', given);
  }
  if (/^(data|blob|https?):|\.(png|jpe?g|gif|webp|avif|svg)($|[?#])/i.test(given.trim())) {
    refuse(name, 'an image and not its address, since a text is drawn as it reads', given);
  }
  const { length } = graphemesOf(given.trim().slice(0, LONGEST_TEXT * MOST_UNITS + 1));
  return length > 0 && length <= LONGEST_TEXT && given.length <= LONGEST_TEXT * MOST_UNITS
    ? given
    : refuse(name, `a text of 1 to ${LONGEST_TEXT} characters`, given);
}

/** Spaces or commas part the sprites, which may stand in a list as in code. Emoji and symbols need nothing between them. */
function readSprites(text: string): string[] {
  const items = text.trim().replace(/^\[(.*)\]$/s, '$1');
  if (items.toLowerCase() === 'none') return [];
  return [...items.matchAll(/(["'])(.+?)\1(?![^\s,])|[^\s,]+/g)].flatMap(([item, , quoted]) => {
    if (quoted) return quoted;
    const isWord = /\p{L}(?!\ufe0f)|\p{N}{2}/u.test(item);
    return isWord ? item : graphemesOf(item).map(([symbol]) => symbol);
  });
}
