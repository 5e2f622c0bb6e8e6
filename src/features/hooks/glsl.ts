// As much reading of GLSL as it takes to keep one text's names apart from another's. Every line keeps its number.
import { withoutDirectives } from '../../gpu/programs/glsl-text.ts';
import { isGlslWord } from './words.ts';

/** What may follow a dot whatever the code declares: a swizzle, or a field of `Flake`. */
const MEMBER = /^(?:[xyzw]{1,4}|[rgba]{1,4}|[stpq]{1,4}|position|nearness|diameter|traits|id)$/;
/** A number comes before a word, so that the exponent in `1.e3` is not taken for a field. */
const STRUCT_OR_WORD = /\bstruct\b[^{};]*\{[^{}]*\}|\d[\w.]*|(\.\s*)?(\w+)/g;
/** In a struct, a word that ends a declaration names a field. */
const WORD_IN_STRUCT = /\w+(?=(\s*(?:\[[^[\]]*\]\s*)?[;,])?)/g;
/** A line that starts with a call. */
const MACRO_STATEMENT = /^ *\w+ *\(([^()]*)\)/gm;

/** Editors and web pages bring other line ends, byte order marks and no-break spaces, which a compiler refuses. */
export function withPlainSpaces(text: string): string {
  return text.replace(/\r\n?/g, '\n').replace(/[^\S\n]/g, ' ');
}

export const isMember = (word: string) => MEMBER.test(word);

export const macrosOf = (code: string) =>
  [...code.matchAll(/^ *# *define +(\w+)(.*)/gm)].map(([, name, body]) => ({ name, body: body.trim() }));

/** The names of the macros that do not stand for a swizzle or a field. */
export const plainMacros = (code: string) => macrosOf(code).flatMap(({ name, body }) => (isMember(body) ? [] : name));

/** The words outside every function and struct. A macro that is called there may declare its arguments. */
export function globalWords(code: string): string[] {
  const outer = withoutNested(withoutDirectives(code), /\{[^{}]*\}/g).replace(MACRO_STATEMENT, ' $1;');
  return withoutNested(outer, /\([^()]*\)/g).match(/\.?\w+/g) ?? [];
}

function withoutNested(code: string, innermost: RegExp): string {
  let rest = code;
  while (rest.search(innermost) >= 0) rest = rest.replace(innermost, ';');
  return rest;
}

/**
 * Puts `prefix` before every word that is neither GLSL's own nor among `kept`. It needs no idea of what is declared where.
 * A word that may follow a dot stays too, since a macro can put it there, unless it is `taken` and used as a name.
 */
export function withPrefix(code: string, prefix: string, kept: string[], taken: string[]): string {
  const renamed = (word: string, isField: boolean) =>
    isGlslWord(word) || kept.includes(word) || (isMember(word) && (isField || !taken.includes(word)))
      ? word
      : prefix + word;
  return code.replace(STRUCT_OR_WORD, (piece, dot = '', word?: string) => {
    if (word) return dot + renamed(word, dot !== '');
    return piece.endsWith('}') ? piece.replace(WORD_IN_STRUCT, (inner, end) => renamed(inner, !!end)) : piece;
  });
}
