import { show } from '../../base/check.ts';
import type { Uniforms } from '../../base/hooks.ts';
import { times } from '../../base/lists.ts';
import type { View } from '../../settle/scenery.ts';
import type { GL } from '../objects.ts';
import { isMember } from './glsl.ts';
import { type Hook, prefixOf } from './hook.ts';

/** Seconds after which a hook's clock starts again. By then a float counts in steps of 8 ms. */
const DAY = 86_400;

/** All that hooks may read, by the names that they use. */
export function hookValues(uniforms: Uniforms, { width, height }: View, time: number): Uniforms {
  return { ...uniforms, u_time: time % DAY, u_view: [width, height] };
}

/** A uniform that a hook declares. */
export interface OwnUniform {
  readonly hook: Hook;
  readonly name: string;
  /** Its name in the program. */
  readonly alias: string;
  /** How many numbers it holds, or 0 if it is of a type that `uniforms` cannot give. */
  readonly width: number;
}

export function ownUniformsOf(gl: GL, program: WebGLProgram, hooks: readonly Hook[]): OwnUniform[] {
  if (hooks.length === 0) return [];
  const typesByWidth: GLenum[][] = [
    [gl.FLOAT, gl.INT, gl.UNSIGNED_INT, gl.BOOL],
    [gl.FLOAT_VEC2, gl.INT_VEC2, gl.UNSIGNED_INT_VEC2, gl.BOOL_VEC2],
    [gl.FLOAT_VEC3, gl.INT_VEC3, gl.UNSIGNED_INT_VEC3, gl.BOOL_VEC3],
    [gl.FLOAT_VEC4, gl.INT_VEC4, gl.UNSIGNED_INT_VEC4, gl.BOOL_VEC4],
  ];
  const count = gl.getProgramParameter(program, gl.ACTIVE_UNIFORMS);
  return times(count, (i) => gl.getActiveUniform(program, i) as WebGLActiveInfo).flatMap(({ name: alias, type }) => {
    const [word, part] = alias.split(/[[.]/);
    const hook = hooks.find((hook) => declares(hook, word));
    if (!hook) return [];
    const name = word.replace(prefixOf(hook.name), '');
    return { hook, name, alias, width: part ? 0 : 1 + typesByWidth.findIndex((types) => types.includes(type)) };
  });
}

/** A name such as `t` may have no prefix. None of our uniforms has such a name. */
function declares({ name, code }: Hook, word: string): boolean {
  return isMember(word) ? code.split(/[^\w.]/).includes(word) : word.startsWith(prefixOf(name));
}

/** The value for a uniform, which is zero until it is given, or an error if it has the wrong length. */
export function valueFor({ hook, name, width }: OwnUniform, values: Uniforms): Uniforms[string] | Error {
  if (!Object.hasOwn(values, name)) return width > 1 ? Array(width).fill(0) : 0;
  const value = values[name];
  if ((typeof value === 'number' ? 1 : value.length) === width) return value;
  const [wanted, given] = [
    width > 1 ? `${width} numbers` : 'one number',
    typeof value === 'number' ? 'one' : value.length,
  ];
  return new TypeError(`snowsettle: ${hook.name} declares ${show(name)} as ${wanted}, but uniforms gives it ${given}`);
}
