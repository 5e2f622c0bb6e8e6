// The shader scene's part of a link: each hook under its name, and `uniforms=u_a:1;u_b:0.5,2`.
import type { HookName, Shaders, Uniforms } from '../../base/hooks.ts';
import { grouped } from '../dom.ts';

/** Characters of all hooks together. Escaped, they still fit in what browsers take as an address. */
export const LONGEST_CODE = 8000;

const lengthOf = (shaders: Shaders) => Object.values(shaders).join('').length;

/** Throws if no link can hold them. */
export function checkCode(shaders: Shaders, longest: number): Shaders {
  if (lengthOf(shaders) <= longest) return shaders;
  throw new RangeError(
    `a link holds ${grouped(longest)} characters of code, and this has ${grouped(lengthOf(shaders))}`,
  );
}

/** With the line ends that the editor would give it. */
export function withHook(shaders: Shaders | undefined, hook: HookName, text: string): Shaders {
  return { ...shaders, [hook]: text.replace(/\r\n?/g, '\n') };
}

export function writeUniforms(uniforms: Uniforms): string {
  return Object.entries(uniforms)
    .map(([name, value]) => `${name}:${value}`)
    .join(';');
}
