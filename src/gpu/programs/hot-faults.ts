// What is wrong with an edit to our own shaders, by file and line.

import { SIGNATURES } from '../../base/hooks.ts';
import type { GL } from '../objects.ts';
import { readLog } from './compile.ts';
import type { Hook } from './hooks.ts';
import { Program, type Variant } from './program.ts';
import type { Source } from './shaders.ts';
import { findUnclosed } from './unclosed.ts';

/** The server leaves one wherever the text goes on in another file. */
const MARK = /^#line (\d+) (\d+) \/\/ (.+)$/;

/** `log` is that of the variant's new program, if that has failed. */
export function faultsOf(gl: GL, variant: Variant, log: string | undefined): string[] {
  const { pass, source, program } = variant;
  const shaders = log ? gl.getAttachedShaders(program.handle) : null;
  const errors = shaders?.flatMap((shader) => faultsInShader(gl, pass, shader)) ?? [];
  if (errors.length > 0) return errors;
  if (layoutOf(program.source) !== layoutOf(source)) {
    return [
      `shaders/${pass}.vert: the layout of its state changed. That needs a page reload, once src/gpu matches it.`,
    ];
  }
  return readLog(log ?? '').map(({ message }) => `shaders/${pass}.vert and .frag: ${message}`);
}

/**
 * For a variant that has failed with hooks. It is built again with hooks that do nothing, so that what is still wrong
 * is wrong with our side of them.
 */
export function faultsAroundHooks(gl: GL, variant: Variant): string[] {
  const { source, build } = variant.program;
  const program = new Program(gl, source, { ...build, hooks: build.hooks?.map(emptied) });
  const faults = faultsOf(gl, { ...variant, program }, program.finish());
  program.dispose();
  return gl.isContextLost() ? [] : faults;
}

function emptied({ name }: Hook): Hook {
  const [type] = SIGNATURES[name].split(' ');
  const code = `${SIGNATURES[name]} { return ${type}(1.0); }`;
  return { name, text: code, code, uniformsIn: () => [] };
}

/** The text is taken from the shader, since it has more at its head than its source has. */
function faultsInShader(gl: GL, pass: string, shader: WebGLShader): string[] {
  const type = gl.getShaderParameter(shader, gl.SHADER_TYPE) === gl.VERTEX_SHADER ? 'vert' : 'frag';
  const text = gl.getShaderSource(shader) ?? '';
  const errors = gl.getShaderParameter(shader, gl.COMPILE_STATUS) ? [] : readLog(gl.getShaderInfoLog(shader) ?? '');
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
