// A caller's GLSL, made ready to stand at the head of one of our shaders. There it cannot see our names,
// and its own are renamed or undefined before ours begin.
import { GIVEN_UNIFORMS, HOOK_NAMES, type HookName, type Shaders } from '../../base/hooks.ts';
import { blank, globalsOf, macrosOf, rename, withoutComments, withPlainSpaces } from './glsl.ts';

export interface Hook {
  readonly name: HookName;
  /** As it was given, but for its kinds of space. */
  readonly text: string;
  /** As it is compiled. Its own lines are those of source 0, and what follows is source 1. */
  readonly code: string;
}

/** What a file may well repeat, though it is already there. */
const REPEATED = /^ *# *version\b.*|\bstruct\s+Flake\s*\{[^{}]*\}\s*;/gm;

/** No name of ours has a digit here, and an underscore could make a forbidden pair. */
export const prefixOf = (name: HookName) => `${name}0`;

/** A text with no code in it is no hook. */
export function hooksOf(shaders: Shaders): Hook[] {
  return HOOK_NAMES.flatMap((name) => {
    const text = withPlainSpaces(shaders[name] ?? '');
    return withoutComments(text).trim() ? [{ name, text, code: enclose(name, text, globalsOf) }] : [];
  });
}

/** The same with the caller's own names, for a shader that has no others than `main`. */
export function asWritten(hook: Hook): Hook {
  return { ...hook, code: enclose(hook.name, hook.text, () => new Set(['main'])) };
}

function enclose(name: HookName, text: string, namesToHide: (code: string) => Set<string>): string {
  const own = withoutComments(text).replace(REPEATED, blank);
  const declared = globalsOf(own);
  const given = Object.entries(GIVEN_UNIFORMS).filter(([uniform]) => !declared.has(uniform));
  const code = [
    ...given.map(([uniform, type]) => `uniform ${type} ${uniform};`),
    '#line 1 0',
    own,
    '',
    '#line 1 1',
  ].join('\n');
  const hidden = namesToHide(code);
  hidden.delete(name);
  return rename([code, ...macrosOf(own).map((macro) => `#undef ${macro}`)].join('\n'), hidden, prefixOf(name));
}
