import type { Shaders, Uniforms } from '../../base/hooks.ts';
import { withoutComments } from '../../core/inspect.ts';

/** Hooks, and the values of their sliders. */
export interface Code {
  shaders: Shaders;
  uniforms: Uniforms;
}

/** As in the library, a text with nothing but comments is no hook. */
export function withoutEmpty(shaders: Shaders): Shaders {
  return Object.fromEntries(Object.entries(shaders).filter(([, text]) => withoutComments(text).trim()));
}

export const hasCode = (shaders: Shaders) => Object.keys(withoutEmpty(shaders)).length > 0;
