import budget from '../../../shaders/hooks/budget.glsl';
import precision from '../../../shaders/hooks/precision.glsl';
import types from '../../../shaders/hooks/types.glsl';
import { definesFor, type Switches } from '../constants.ts';
import type { GL } from '../objects.ts';
import type { Hook } from './hooks.ts';

export type ShaderType = 'vert' | 'frag';

/** What sets one program apart from others with the same source. */
export interface Build {
  readonly switches?: Switches;
  readonly hooks?: readonly Hook[];
}

/** One line of a compiler's log. Some have no place. */
export interface CompileError {
  readonly source?: number;
  readonly line?: number;
  readonly message: string;
}

export const calls = (text: string, { name }: Hook) => new RegExp(String.raw`\b${name}\(`).test(text);

/** Starts compiling one shader. Null on a lost context. */
export function compile(gl: GL, type: ShaderType, text: string, build: Build): WebGLShader | null {
  const shader = gl.createShader(type === 'vert' ? gl.VERTEX_SHADER : gl.FRAGMENT_SHADER);
  if (!shader) return null;
  gl.shaderSource(shader, assemble(text, build));
  gl.compileShader(shader);
  return shader;
}

/** Compiles one shader alone, and waits to hear what is wrong with it. */
export function compileErrors(gl: GL, type: ShaderType, text: string, build: Build): CompileError[] {
  const shader = compile(gl, type, text, build);
  if (!shader) return [];
  const log = gl.getShaderParameter(shader, gl.COMPILE_STATUS) ? '' : gl.getShaderInfoLog(shader);
  gl.deleteShader(shader);
  return readLog(log ?? '');
}

export function readLog(log: string): CompileError[] {
  // An error may quote the end of a line.
  const plain = log.replaceAll("'\n'", "'end of line'");
  const lines = plain.split(/[\n\0]/).filter((line) => line.trim() && !line.startsWith('WARNING'));
  return lines.map((text) => {
    const [, source, line, message] = /^ERROR: (\d+):(\d+): (.*)/.exec(text) ?? [];
    return message
      ? { source: Number(source), line: Number(line), message }
      : { message: text.replace(/^ERROR: /, '') };
  });
}

/** Under the first line, which must stay the version, go the hooks that the text calls, and then the constants. */
function assemble(text: string, { switches = {}, hooks = [] }: Build): string {
  const called = hooks.filter((hook) => calls(text, hook)).flatMap(({ code }) => [code, precision]);
  const head = [...(called.length > 0 ? [precision, types, budget] : []), ...called, ...definesFor(switches, hooks)];
  return text.replace('\n', () => `\n${head.join('\n')}\n`);
}
