// The page's half of shader hot reload. Every use of it is behind `import.meta.hot`, so a build drops it.
import type { GL } from '../objects.ts';
import { faultsAroundHooks, faultsOf } from './hot-faults.ts';
import { report, reportFailure, takeEdit } from './hot-notice.ts';
import { noteFallEdit } from './hot-state.ts';
import { Program, type Variant } from './program.ts';

/** The programs of one context. */
interface Follower {
  gl: GL;
  variants: Variant[];
  onSwap(pass: string): void;
}

/** A saved file, and the text of every shader after that save, by path. */
interface Edit {
  file: string;
  sources: Record<string, string>;
}

const followers = new Map<object, Follower>();
let latest: Edit | undefined;
/** Goes up with each program that is replaced, for those who keep what a program drew. */
export let swaps = 0;

import.meta.hot?.on('snowsettle:edit', (edit: Edit) => {
  latest = edit;
  takeEdit(() => apply(edit));
});

export function follow(owner: object, follower: Follower): void {
  followers.set(owner, follower);
}

/** For programs that have just been linked. An edit that was saved before they were made has not been tried on them. */
export function tryLatestEdit(owner: object): void {
  const follower = followers.get(owner);
  if (follower && latest) update(owner, follower, latest);
}

export function unfollow(owner: object): void {
  followers.delete(owner);
  report(owner, []);
}

/** Gives a source what was last saved, for a program that has failed with what the page was loaded with. */
export function withLatestEdit({ pass, source }: Omit<Variant, 'program'>) {
  const sources = latest?.sources ?? {};
  const frag = sources[`shaders/${pass}.frag`];
  // A feature that was loaded after the save has that text already.
  if (!frag) return source;
  const vert = sources[`shaders/${pass}.vert`] ?? sources['shaders/screen.vert'] ?? source.vert;
  return { ...source, vert, frag };
}

export function reportFailedStart(gl: GL, variant: Variant, log: string): void {
  reportFailure(faultsOf(gl, variant, log));
}

/** If a variant with hooks has failed through an edit of ours, this shows where, and gives the reason to refuse them with. */
export function reportFaultAroundHooks(gl: GL, variant: Variant): string | undefined {
  const faults = faultsAroundHooks(gl, variant);
  if (faults.length === 0) return;
  reportFailure(faults);
  return `The fault is in the library's own shaders, and not in this code:\n${faults[0]}`;
}

function apply(edit: Edit): void {
  const start = performance.now();
  const results = [...followers].map(([owner, follower]) => update(owner, follower, edit));
  if (!results.some(({ hasSwapped }) => hasSwapped) || results.some(({ hasNewFault }) => hasNewFault)) return;
  dispatchEvent(new CustomEvent('snowsettle:shader', { detail: { file: edit.file, ms: performance.now() - start } }));
}

function update(owner: object, follower: Follower, edit: Edit) {
  const before = follower.variants.map(({ program }) => program);
  const faults = follower.variants.flatMap((variant) => swap(follower, variant, edit));
  const hasSwapped = follower.variants.some(({ program }, i) => program !== before[i]);
  return { hasSwapped, hasNewFault: report(owner, faults) };
}

/** A failed relink would ruin the running program, so this links a new one. Returns what kept it from taking over. */
function swap({ gl, onSwap }: Follower, variant: Variant, { file }: Edit): string[] {
  const { pass, program: running } = variant;
  const source = withLatestEdit(variant);
  const isSame = source.vert === running.source.vert && source.frag === running.source.frag;
  // A program of a lost context is none, and stays so after the restore.
  if (isSame || !gl.isProgram(running.handle)) return [];

  const program = new Program(gl, source, running.build);
  const faults = faultsOf(gl, { ...variant, program }, program.finish());
  if (gl.isContextLost()) return [];
  if (faults.length > 0) {
    program.dispose();
    return faults;
  }

  running.dispose();
  variant.program = program;
  // New instances and restored contexts start from the last good source.
  Object.assign(variant.source, source);
  if (source.feedback) noteFallEdit(file);
  swaps++;
  onSwap(pass);
  return [];
}
