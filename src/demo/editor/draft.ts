// What the editor holds, whether or not it works. It is kept beside its work, whose link has only code that has run.
import { HOOK_NAMES, type HookName, type Shaders } from '../../base/hooks.ts';
import { inStorage } from '../shelf.ts';
import type { Work } from '../work.ts';
import type { Code } from './code.ts';
import { EXAMPLES } from './examples.ts';

interface Draft extends Code {
  /** The example of each hook that the visitor has left as it was. Such a hook follows the example's file. */
  origins: Partial<Record<HookName, string>>;
}

const drafts = new WeakMap<Work, Draft>();

const keyOf = (work: Work) => `snowsettle-demo:draft:${work.id}`;

export function saveDraft(work: Work, { shaders, uniforms }: Code): void {
  const originOf = (hook: HookName) => Object.keys(EXAMPLES).find((name) => EXAMPLES[name][hook] === shaders[hook]);
  const origins = Object.fromEntries(HOOK_NAMES.filter((hook) => shaders[hook]).map((hook) => [hook, originOf(hook)]));
  const draft = { shaders, uniforms, origins };
  drafts.set(work, draft);
  inStorage((storage) => storage.setItem(keyOf(work), JSON.stringify(draft)));
}

export function loadDraft(work: Work): Code | undefined {
  const draft = drafts.get(work) ?? inStorage<Draft | null>((storage) => JSON.parse(`${storage.getItem(keyOf(work))}`));
  if (!draft) return;
  const shaders: Shaders = { ...draft.shaders };
  for (const hook of HOOK_NAMES) {
    const latest = EXAMPLES[draft.origins[hook] ?? '']?.[hook];
    if (latest !== undefined) shaders[hook] = latest;
  }
  return { shaders, uniforms: draft.uniforms };
}
