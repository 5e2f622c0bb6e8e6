// Where words break into lines. No window and no font has a say, so all who open a link see the same lines.

/** A line starts with room for three steps of columns, and gains a step for each further line. */
const STEP = 4;
const FEWEST_STEPS = 3;
/** A word of more columns than this may break anywhere, as text without spaces must. */
const LONGEST_WORD = 20;
const WIDE = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\p{Extended_Pictographic}\p{Regional_Indicator}]/u;

/** Characters as a reader counts them. Firefox has a segmenter only from version 125. */
export function charactersOf(text: string): string[] {
  if (!Intl.Segmenter) return [...text];
  return Array.from(new Intl.Segmenter().segment(text), ({ segment }) => segment);
}

/** The lines of a block that is about twice as wide as it is high, or wider. */
export function breakLines(text: string): string[] {
  const words = text.match(/\S+\s*/g) ?? [];
  const pieces = words.flatMap((word) => (columnsOf(word) > LONGEST_WORD ? charactersOf(word) : [word]));
  for (let steps = FEWEST_STEPS; ; steps++) {
    const lines = wrap(pieces, steps * STEP);
    if (lines.length <= steps) return lines;
  }
}

function wrap(pieces: string[], columns: number): string[] {
  const lines: string[] = [];
  for (const piece of pieces) {
    const last = lines.length - 1;
    if (last >= 0 && columnsOf(lines[last] + piece) <= columns) lines[last] += piece;
    else lines.push(piece);
  }
  return lines.map((line) => line.trim()).filter(Boolean);
}

function columnsOf(text: string): number {
  return charactersOf(text.trim()).reduce((sum, character) => sum + (WIDE.test(character) ? 2 : 1), 0);
}
