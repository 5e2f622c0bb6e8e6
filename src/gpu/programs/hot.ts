// The page's half of shader hot reload. Every use of it is behind `import.meta.hot`, so a build drops it.
import { layoutOf, locate, report } from './hot-notice.ts';
import { compile, Program, type Variant } from './program.ts';
import { type Pass, SHADERS } from './shaders.ts';

/** The programs of one context. */
interface Follower {
  gl: WebGL2RenderingContext;
  variants: Variant[];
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
  // An edit made while the context was lost, or a pass was not in use, has not been tried yet.
  queueMicrotask(() => latest && apply(latest));
}

export function unfollow(owner: object): void {
  followers.delete(owner);
}

/** With no good program there is no snow to keep, so the next save reloads the page. */
export function reportFailedStart(gl: WebGL2RenderingContext, variant: Variant, log: string): void {
  neverStarted = true;
  report(variant.pass, problemsOf(gl, variant, log));
}

function apply({ file, sources }: Edit): void {
  const start = performance.now();
  const problems = new Map<Pass, string[]>();
  let swapped = false;
  for (const follower of followers.values()) {
    for (const variant of follower.variants) {
      const { pass, program } = variant;
      // A pass is at fault if any of its variants is.
      problems.set(pass, [...(problems.get(pass) ?? []), ...swap(follower, variant, sources)]);
      swapped ||= variant.program !== program;
    }
  }
  for (const [pass, lines] of problems) report(pass, lines);
  if (swapped) dispatchEvent(new CustomEvent('snowsettle:shader', { detail: { file, ms: performance.now() - start } }));
}

/** A failed relink would ruin the running program, so this links a new one. Returns what kept it from taking over. */
function swap({ gl, onSwap }: Follower, variant: Variant, sources: Edit['sources']): string[] {
  const { pass, program: running } = variant;
  const vert = sources[`shaders/${pass}.vert`] ?? sources['shaders/screen.vert'];
  const frag = sources[`shaders/${pass}.frag`];
  // A program of a lost context is none, and stays so after the restore.
  if (!gl.isProgram(running.handle) || (vert === running.source.vert && frag === running.source.frag)) return [];

  const next = new Program(gl, { ...running.source, vert, frag }, running.switches);
  const problems = problemsOf(gl, { pass, program: next }, next.finish());
  if (gl.isContextLost()) return [];
  if (problems.length > 0) {
    next.dispose();
    return problems;
  }

  running.dispose();
  variant.program = next;
  // New instances and restored contexts start from the last good source.
  SHADERS[pass] = next.source;
  onSwap(pass);
  return [];
}

function problemsOf(gl: WebGL2RenderingContext, variant: Variant, log: string | undefined): string[] {
  const { pass, program } = variant;
  const errors = log ? STAGES.flatMap((stage) => compileErrors(gl, variant, stage)) : [];
  if (errors.length > 0) return errors;
  if (layoutOf(program.source) !== layoutOf(SHADERS[pass])) {
    return [
      `shaders/${pass}.vert: the layout of its state changed. That needs a page reload, once src/gpu matches it.`,
    ];
  }
  return log ? locate(`shaders/${pass}.vert and .frag`, '', log) : [];
}

/** Compiles one stage alone: each numbers its files from 0, so a joint log would not tell them apart. */
function compileErrors(gl: WebGL2RenderingContext, { pass, program }: Variant, stage: 'vert' | 'frag'): string[] {
  const text = program.source[stage];
  const shader = compile(gl, stage === 'vert' ? gl.VERTEX_SHADER : gl.FRAGMENT_SHADER, text, program.switches);
  if (!shader) return [];
  const log = gl.getShaderInfoLog(shader) ?? '';
  gl.deleteShader(shader);
  return locate(`shaders/${pass}.${stage}`, text, log);
}
