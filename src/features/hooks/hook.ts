// A caller's GLSL, made ready to stand at the head of one of our shaders. Its names get a prefix, so none meets ours.
import { GIVEN_UNIFORMS, HOOK_NAMES, type HookName, type Shaders } from '../../base/hooks.ts';
import { blank, withoutComments } from '../../gpu/programs/glsl-text.ts';
import type { Hook } from '../../gpu/programs/hooks.ts';
import { globalWords, macrosOf, plainMacros, withPlainSpaces, withPrefix } from './glsl.ts';
import { withBoundedLoops } from './loops.ts';
import { ownUniformsOf } from './own-uniforms.ts';
import { prefixOf } from './prefix.ts';

/** The compiler's number for the caller's own text. Those of our files are lower. */
export const OWN_SOURCE = 1000;

/** What a file may well have, though it is already there. */
const NEEDLESS = /^ *# *(?:version|extension)\b.*|\bstruct\s+Flake\s*\{[^{}]*\}\s*;/gm;

/** A text with no code in it is no hook. */
export function hooksOf(shaders: Shaders): Hook[] {
  const declared = new Set<string>();
  return HOOK_NAMES.flatMap((name) => {
    const text = withPlainSpaces(shaders[name] ?? '');
    const own = withoutComments(text).replace(NEEDLESS, blank);
    const globals = globalWords(own);
    const taken = [...globals.filter((word) => declared.has(word)), ...plainMacros(own)];
    for (const word of globals) declared.add(word);
    if (!own.trim()) return [];
    const isGivenPointer = !globals.includes('u_pointer');
    const code = enclose(name, own, taken, isGivenPointer);
    const uniformsIn: Hook['uniformsIn'] = (gl, program) => ownUniformsOf(gl, program, name, code, isGivenPointer);
    return { name, text, code, uniformsIn };
  });
}

/** `taken` are the names that get a prefix even if they look like a swizzle: macros, and an earlier hook's globals. */
function enclose(name: HookName, own: string, taken: string[], isGivenPointer: boolean): string {
  const given = Object.entries({ ...GIVEN_UNIFORMS, ...(isGivenPointer && { u_pointer: 'vec2' }) })
    .filter(([uniform]) => !new RegExp(String.raw`\buniform\s[\w\s,]*\b${uniform}\b`).test(own))
    .map(([uniform, type]) => `uniform ${type} ${uniform};`);
  // A macro may have the name of one of GLSL's functions, which gets no prefix.
  const undone = macrosOf(own).map((macro) => `#undef ${macro.name}`);
  const lines = [...given, `#line 1 ${OWN_SOURCE}`, own, '', '#line 1 0', ...undone];
  return withBoundedLoops(withPrefix(lines.join('\n'), prefixOf(name), [name, 'Flake'], taken));
}
