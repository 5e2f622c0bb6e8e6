// A compiler takes a character that GLSL lacks for a syntax error, and cannot show it.
import { withoutComments } from '../../gpu/programs/glsl-text.ts';
import type { Fault } from '../../gpu/programs/unclosed.ts';

const STRAY = /[^\w \n.+\-/*%<>[\](){}^|&~=!:;,?#\\]/u;
/** Any words may follow these. */
const FREE_TEXT = /^ *# *(?:error|pragma)\b.*/gm;
const INVISIBLE = /[\p{C}\p{M}\p{Default_Ignorable_Code_Point}]/u;
/** What typeset text has in place of an operator. */
const LOOKALIKES = { '-': /[\p{Pd}\u2212]/u, '*': /[\u00d7\u00b7\u2217\u22c5]/, '/': /[\u00f7\u2044\u2215]/ };

/**
 * The first on each line. `refused` are the lines that the compiler names, and it names a macro's fault where it is used.
 * If it has met none of them, as in an `#if` that is off, they are no fault.
 */
export function findStrayCharacters(text: string, refused: (number | undefined)[]): Fault[] {
  const lines = withoutComments(text).replace(FREE_TEXT, '').split('\n');
  const strays = lines.flatMap((line, row) => {
    const stray = STRAY.exec(line)?.[0];
    return stray ? [{ line: row + 1, message: describe(stray) }] : [];
  });
  const isMet = ({ line }: Fault) =>
    refused.includes(line) || /^ *#/.test(lines[line - 1]) || /\\$/.test(lines[line - 2]);
  return refused.length === 0 || strays.some(isMet) ? strays : [];
}

function describe(character: string): string {
  const number = `U+${character.codePointAt(0)?.toString(16).toUpperCase().padStart(4, '0')}`;
  const name = INVISIBLE.test(character) ? `an invisible character (${number})` : `'${character}' (${number})`;
  const meant = Object.entries(LOOKALIKES).find(([, pattern]) => pattern.test(character))?.[0];
  return `${name} is allowed only in a comment${meant ? `; did you mean '${meant}'?` : ''}`;
}
