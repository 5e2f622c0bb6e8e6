// GLSL with parts blanked out. Every line keeps its number.

const COMMENT = /\/\/(?:\\\n|.)*|\/\*[\s\S]*?(?:\*\/|$)/g;
const DIRECTIVE = /^ *#(?:\\\n|.)*/gm;

export const blank = (text: string) => text.replace(/[^\n]/g, ' ');

/** One that is never closed leaves its start, for the compiler to refuse. */
export function withoutComments(text: string): string {
  return text.replace(COMMENT, (comment) => (/^\/\/|..\*\/$/s.test(comment) ? blank(comment) : '/*'));
}

export const withoutDirectives = (code: string) => code.replace(DIRECTIVE, blank);
