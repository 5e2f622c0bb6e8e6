import { show } from '../../base/check.ts';
import type { HookName, Uniforms } from '../../base/hooks.ts';
import { times } from '../../base/lists.ts';
import type { GL } from '../../gpu/objects.ts';
import type { OwnUniform } from '../../gpu/programs/hooks.ts';
import { isMember } from './glsl.ts';
import { prefixOf } from './prefix.ts';

/** The uniforms of a program that this hook's code declares. */
export function ownUniformsOf(gl: GL, program: WebGLProgram, hook: HookName, code: string): OwnUniform[] {
  const typesByWidth: GLenum[][] = [
    [gl.FLOAT, gl.INT, gl.UNSIGNED_INT, gl.BOOL],
    [gl.FLOAT_VEC2, gl.INT_VEC2, gl.UNSIGNED_INT_VEC2, gl.BOOL_VEC2],
    [gl.FLOAT_VEC3, gl.INT_VEC3, gl.UNSIGNED_INT_VEC3, gl.BOOL_VEC3],
    [gl.FLOAT_VEC4, gl.INT_VEC4, gl.UNSIGNED_INT_VEC4, gl.BOOL_VEC4],
  ];
  const count = gl.getProgramParameter(program, gl.ACTIVE_UNIFORMS);
  return times(count, (i) => gl.getActiveUniform(program, i) as WebGLActiveInfo).flatMap(({ name: alias, type }) => {
    const [word, part] = alias.split(/[[.]/);
    if (!declares(hook, code, word)) return [];
    const name = word.replace(prefixOf(hook), '');
    const width = part ? 0 : 1 + typesByWidth.findIndex((types) => types.includes(type));
    return { name, alias, width, valueIn: (values: Uniforms) => valueFor(hook, name, width, values) };
  });
}

/** A name such as `t` may have no prefix. None of our uniforms has such a name. */
function declares(hook: HookName, code: string, word: string): boolean {
  return isMember(word) ? code.split(/[^\w.]/).includes(word) : word.startsWith(prefixOf(hook));
}

function valueFor(hook: HookName, name: string, width: number, values: Uniforms): Uniforms[string] | Error {
  if (!Object.hasOwn(values, name)) return width > 1 ? Array(width).fill(0) : 0;
  const value = values[name];
  if ((typeof value === 'number' ? 1 : value.length) === width) return value;
  const [wanted, given] = [
    width > 1 ? `${width} numbers` : 'one number',
    typeof value === 'number' ? 'one' : value.length,
  ];
  return new TypeError(`snowsettle: ${hook} declares ${show(name)} as ${wanted}, but uniforms gives it ${given}`);
}
