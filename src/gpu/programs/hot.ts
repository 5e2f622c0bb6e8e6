// The page's half of shader hot reload. Every use of it is behind `import.meta.hot`, so a build drops it.
import { layoutOf, locate, report } from './hot-notice.ts';
import { compile, Program } from './program.ts';
import { PASSES, type Pass, SHADERS, type Source } from './shaders.ts';

/** The programs of one context. */
interface Follower {
  gl: WebGL2RenderingContext;
  byPass: Record<Pass, Program>;
  onSwap(pass: Pass): void;
}

/** A saved file, and the text of every shader after that save, by path. */
export interface Edit {
  file: string;
  sources: Record<string, string>;
}

const STAGES = ['vert', 'frag'] as const;

const followers = new Map<object, Follower>();
let latest: Edit | undefined;
let neverStarted = false;

import.meta.hot?.on('snowsettle:edit', (edit: Edit) => {
  latest = edit;
  if (neverStarted) globalThis.location.reload?.();
  else apply(edit);
});

export function follow(owner: object, follower: Follower): void {
  followers.set(owner, follower);
  // An edit made while the context was lost has not been tried yet.
  queueMicrotask(() => latest && apply(latest));
}

export function unfollow(owner: object): void {
  followers.delete(owner);
}

/** With no good program there is no snow to keep, so the next save reloads the page. */
export function reportFailedStart(gl: WebGL2RenderingContext, pass: Pass, log: string): void {
  neverStarted = true;
  report(pass, problemsOf(gl, pass, SHADERS[pass], log));
}

function apply({ file, sources }: Edit): void {
  const start = performance.now();
  let swapped = false;
  for (const follower of followers.values()) {
    for (const pass of PASSES) {
      const source = { ...SHADERS[pass], vert: sources[`shaders/${pass}.vert`], frag: sources[`shaders/${pass}.frag`] };
      swapped = swap(follower, pass, source) || swapped;
    }
  }
  if (swapped) dispatchEvent(new CustomEvent('snowsettle:shader', { detail: { file, ms: performance.now() - start } }));
}

/** A failed relink would ruin the running program, so this links a new one. */
function swap({ gl, byPass, onSwap }: Follower, pass: Pass, source: Source): boolean {
  const running = byPass[pass];
  // A program of a lost context is none, and stays so after the restore.
  if (!gl.isProgram(running.handle)) return false;
  if (source.vert === running.source.vert && source.frag === running.source.frag) {
    report(pass, []);
    return false;
  }

  const next = new Program(gl, source);
  const problems = problemsOf(gl, pass, source, next.finish());
  if (gl.isContextLost()) return false;
  report(pass, problems);
  if (problems.length > 0) {
    next.dispose();
    return false;
  }

  running.dispose();
  byPass[pass] = next;
  // New instances and restored contexts start from the last good source.
  SHADERS[pass] = source;
  onSwap(pass);
  return true;
}

function problemsOf(gl: WebGL2RenderingContext, pass: Pass, source: Source, log: string | undefined): string[] {
  const errors = log ? STAGES.flatMap((stage) => compileErrors(gl, pass, stage, source[stage])) : [];
  if (errors.length > 0) return errors;
  if (layoutOf(source) !== layoutOf(SHADERS[pass])) {
    return [
      `shaders/${pass}.vert: the layout of its state changed. That needs a page reload, once src/gpu matches it.`,
    ];
  }
  return log ? locate(`shaders/${pass}.vert and .frag`, '', log) : [];
}

/** Compiles one stage alone: each numbers its files from 0, so a joint log would not tell them apart. */
function compileErrors(gl: WebGL2RenderingContext, pass: Pass, stage: 'vert' | 'frag', text: string): string[] {
  const shader = compile(gl, stage === 'vert' ? gl.VERTEX_SHADER : gl.FRAGMENT_SHADER, text);
  if (!shader) return [];
  const log = gl.getShaderInfoLog(shader) ?? '';
  gl.deleteShader(shader);
  return locate(`shaders/${pass}.${stage}`, text, log);
}
