// A compiler meets an unclosed comment or brace only where the text stops making sense, which can be far away.
import { indexed } from '../../base/lists.ts';
import { withoutComments, withoutDirectives } from './glsl-text.ts';

export interface Fault {
  /** From 1. */
  line: number;
  message: string;
}

/** Ask only about text that has failed to compile: `#if` can leave braces that do not pair up, and yet be right. */
export function findUnclosed(text: string): Fault | undefined {
  return unclosedComment(text) ?? unpairedBrace(withoutDirectives(withoutComments(text)));
}

/** One with another's start in it has run on to that one's end. */
function unclosedComment(text: string): Fault | undefined {
  for (const { 1: inside, 2: end, index } of text.matchAll(/\/\/.*|\/\*([\s\S]*?)(\*\/|$)/g)) {
    if (end !== '' && !/(^|\s)\/\*/.test(inside ?? '')) continue;
    return { line: text.slice(0, index).split('\n').length, message: "'/*' : this comment is never closed" };
  }
}

/** The count says whether a brace is missing, and the first pair that is out of line says where. */
function unpairedBrace(code: string): Fault | undefined {
  const open: { line: number; indent: number }[] = [];
  let leftOpen: number | undefined;
  let closedEarly: number | undefined;
  for (const [row, text] of indexed(code.split('\n'))) {
    const here = { line: row + 1, indent: text.search(/\S/) };
    for (const { 0: brace, index } of text.matchAll(/[{}]/g)) {
      if (brace === '{') {
        open.push(here);
        continue;
      }
      const partner = open.pop();
      if (!partner) return { line: closedEarly ?? here.line, message: "'}' : this brace closes nothing" };
      if (index !== here.indent) continue;
      if (partner.indent > here.indent) leftOpen ??= partner.line;
      if (partner.indent < here.indent) closedEarly ??= here.line;
    }
  }
  const last = open.at(-1);
  return last && { line: leftOpen ?? last.line, message: "'{' : this brace is never closed" };
}
