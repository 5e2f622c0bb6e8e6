// What is wrong with an edit to our own shaders, by file and line.

import type { GL } from '../objects.ts';
import { compileErrors, readLog, type ShaderType } from './compile.ts';
import type { Variant } from './program.ts';
import type { Source } from './shaders.ts';
import { findUnclosed } from './unclosed.ts';

/** The server leaves one wherever the text goes on in another file. */
const MARK = /^#line (\d+) (\d+) \/\/ (.+)$/;

/** `log` is that of the variant's new program, if that has failed. */
export function faultsOf(gl: GL, variant: Variant, log: string | undefined): string[] {
  const { pass, source, program } = variant;
  const errors = log ? (['vert', 'frag'] as const).flatMap((type) => faultsInShader(gl, variant, type)) : [];
  if (errors.length > 0) return errors;
  if (layoutOf(program.source) !== layoutOf(source)) {
    return [
      `shaders/${pass}.vert: the layout of its state changed. That needs a page reload, once src/gpu matches it.`,
    ];
  }
  return readLog(log ?? '').map(({ message }) => `shaders/${pass}.vert and .frag: ${message}`);
}

/** Each shader numbers its files from 0, so a joint log would not tell them apart. */
function faultsInShader(gl: GL, { pass, program }: Variant, type: ShaderType): string[] {
  const text = program.source[type];
  const errors = compileErrors(gl, type, text, program.build);
  const marks = text.split('\n').flatMap((line, index) => {
    const [, row, source, file] = MARK.exec(line) ?? [];
    return file ? { file, source: Number(source), next: index + 2, row: Number(row) } : [];
  });

  const unclosed = errors.length > 0 ? findUnclosed(text) : undefined;
  const mark = unclosed && marks.filter(({ next }) => next <= unclosed.line).pop();
  if (mark) return [`${mark.file}:${mark.row + unclosed.line - mark.next}: ${unclosed.message}`];
  return errors.map(({ source, line, message }) => {
    const file = marks.find((each) => each.source === source)?.file ?? `shaders/${pass}.${type}`;
    return `${file}${line ? `:${line}` : ''}: ${message}`;
  });
}

/** The part of a vertex shader that must match the buffers: its attributes, and what it feeds back. */
function layoutOf({ vert, feedback }: Source): string {
  const code = vert.replace(/\/\/.*|\/\*[\s\S]*?\*\//g, '');
  const attributes = code.matchAll(/location\s*=\s*(\d+)\s*\)\s*in\s+(?:\w+p\s+)?(\w+)/g);
  const outputs = feedback ? code.matchAll(/^\s*out\s+(?:\w+p\s+)?(\w+)\s+(\w+)\s*;/gm) : [];
  return [...attributes, ...outputs]
    .map((match) => match.slice(1).join(' '))
    .sort()
    .join();
}
