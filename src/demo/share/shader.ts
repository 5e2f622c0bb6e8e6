// The shader scene's part of a link: each hook under its name, and `uniforms=u_a:1;u_b:0.5,2`.
import { refuse } from '../../base/check.ts';
import type { HookName, Shaders } from '../../base/hooks.ts';
import { readNumber } from '../../settings/text.ts';
import { grouped } from '../dom.ts';
import type { Values } from '../editor/sliders.ts';

/** Characters of all hooks together. Escaped, they still fit in what browsers take as an address. */
export const LONGEST_CODE = 8000;

const lengthOf = (shaders: Shaders) => Object.values(shaders).join('').length;

/** Throws if no link can hold them. */
export function checkCode(shaders: Shaders): Shaders {
  if (lengthOf(shaders) <= LONGEST_CODE) return shaders;
  throw new RangeError(
    `a link holds ${grouped(LONGEST_CODE)} characters of code, and this has ${grouped(lengthOf(shaders))}`,
  );
}

/** With the line ends that the editor would give it. */
export function withHook(shaders: Shaders, hook: HookName, text: string): Shaders {
  return checkCode({ ...shaders, [hook]: text.replace(/\r\n?/g, '\n') });
}

export function writeValues(values: Values): string {
  return Object.entries(values)
    .map(([name, parts]) => `${name}:${parts}`)
    .join(';');
}

export function readValues(text: string): Values {
  const entries = text
    .split(';')
    .filter((entry) => entry.trim())
    .map((entry) => {
      const [name, numbers] = entry.split(':').map((half) => half.trim());
      if (!numbers) refuse('uniforms', 'names with numbers, as in "u_a:1;u_b:0.5,2"', text);
      const parts = numbers.split(/[\s,]+/).map((part) => readNumber(name, part, { x: 0 }));
      return [
        name,
        parts.every((part) => Math.abs(part) < 1e30) ? parts : refuse(name, 'smaller', numbers, RangeError),
      ];
    });
  return Object.fromEntries(entries);
}
