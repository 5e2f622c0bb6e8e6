import { HOOK_NAMES, type HookName } from '../../base/hooks.ts';

/** No name of ours has a digit here, and an underscore could make a forbidden pair. */
export const prefixOf = (name: HookName) => `${name}0`;

/** A compiler's words, with the caller's names as they were written. */
export function withoutPrefixes(message: string): string {
  return HOOK_NAMES.reduce((text, name) => text.replaceAll(prefixOf(name), ''), message);
}
