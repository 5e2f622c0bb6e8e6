// As much reading of GLSL as it takes to keep one text's names apart from another's. Every line keeps its number.

const COMMENT = /\/\/(?:\\\n|.)*|\/\*[\s\S]*?(?:\*\/|$)/g;
const DIRECTIVE = /^ *#(?:\\\n|.)*/gm;
const STRUCT_FIELD_OR_WORD = /\bstruct\b[^{};]*\{[^{}]*\}|\. *\w+|\w+/g;
/** In a struct, a word that ends a declaration names a field. */
const NO_FIELD = /\b\w+\b(?!\s*(?:\[[^[\]]*\]\s*)?[;,])/g;

export const blank = (text: string) => text.replace(/[^\n]/g, ' ');

/** Editors and web pages bring other line ends, byte order marks and no-break spaces, which a compiler refuses. */
export function withPlainSpaces(text: string): string {
  return text.replace(/\r\n?/g, '\n').replace(/[^\S\n]/g, ' ');
}

/** One that is never closed leaves its start, for the compiler to refuse. */
export function withoutComments(text: string): string {
  return text.replace(COMMENT, (comment) => (/^\/\/|..\*\/$/s.test(comment) ? blank(comment) : '/*'));
}

export const withoutDirectives = (code: string) => code.replace(DIRECTIVE, blank);

export function macrosOf(code: string): string[] {
  return Array.from(code.matchAll(/^ *# *define +(\w+)/gm), ([, name]) => name);
}

/** The functions, structs and variables that code declares outside any function. */
export function globalsOf(code: string): Set<string> {
  const declarations = outermost(withoutDirectives(code)).replace(
    /\bprecision\b[^;]*|\blayout\s*\(\)|=[^,;]*|\[\]/g,
    ' ',
  );
  return new Set(declarations.match(/\b\w+(?=\s*[({,;])/g));
}

/** The code with all its brackets left empty. */
function outermost(code: string): string {
  let depth = 0;
  return code.replace(/[([{]|[)\]}]|[^()[\]{}]+/g, (piece) => {
    if (')]}'.includes(piece)) depth--;
    const kept = depth > 0 ? '' : piece;
    if ('([{'.includes(piece)) depth++;
    return kept;
  });
}

/** Puts `prefix` before each of these names. A field or a swizzle that is spelt the same is another thing. */
export function rename(code: string, names: Set<string>, prefix: string): string {
  const renamed = (word: string) => (names.has(word) ? prefix + word : word);
  return code.replace(STRUCT_FIELD_OR_WORD, (piece) =>
    piece.endsWith('}') ? piece.replace(NO_FIELD, renamed) : renamed(piece),
  );
}
