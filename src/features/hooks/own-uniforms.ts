import { show } from '../../base/check.ts';
import { type HookName, POINTER } from '../../base/hooks.ts';
import { times } from '../../base/lists.ts';
import type { GL } from '../../gpu/objects.ts';
import type { OwnUniform } from '../../gpu/programs/hooks.ts';
import { isMember } from './glsl.ts';
import { BLANK, PictureTexture } from './picture-texture.ts';
import { prefixOf } from './prefix.ts';

/** The uniforms of a program that this hook's code declares. */
export function ownUniformsOf(
  gl: GL,
  program: WebGLProgram,
  hook: HookName,
  code: string,
  isGivenPointer: boolean,
): OwnUniform[] {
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
    const written = word.replace(prefixOf(hook), '');
    const name = isGivenPointer && written === 'u_pointer' ? POINTER : written;
    if (type === gl.SAMPLER_2D && !part) return { name, alias, isOdd: false, send: sendPicture(hook, name) };
    const width = part ? 0 : 1 + typesByWidth.findIndex((types) => types.includes(type));
    return { name, alias, isOdd: width === 0, send: sendNumbers(hook, name, width) };
  });
}

/** A name such as `t` may have no prefix. None of our uniforms has such a name. */
function declares(hook: HookName, code: string, word: string): boolean {
  return isMember(word) ? code.split(/[^\w.]/).includes(word) : word.startsWith(prefixOf(hook));
}

function sendNumbers(hook: HookName, name: string, width: number): OwnUniform['send'] {
  const wanted = width > 1 ? `${width} numbers` : 'one number';
  return (values, set) => {
    const value = Object.hasOwn(values, name) ? values[name] : width > 1 ? Array(width).fill(0) : 0;
    if (lengthOf(value) !== width) return mismatch(hook, name, wanted, value);
    set(value);
  };
}

/** A sampler always gets a texture, or it would read whatever another program has left in its unit. */
function sendPicture(hook: HookName, name: string): OwnUniform['send'] {
  return (values, set) => {
    const value: unknown = Object.hasOwn(values, name) ? values[name] : undefined;
    set(value instanceof PictureTexture ? value : values[BLANK]);
    return lengthOf(value) ? mismatch(hook, name, 'a picture', value) : undefined;
  };
}

/** How many numbers a value holds. A picture has none. */
const lengthOf = (value: unknown) => (typeof value === 'number' ? 1 : Array.isArray(value) ? value.length : 0);

function mismatch(hook: HookName, name: string, wanted: string, value: unknown): Error {
  const length = lengthOf(value);
  const given = length === 0 ? 'a picture' : wanted === 'a picture' ? show(value) : length === 1 ? 'one' : length;
  return new TypeError(`snowsettle: ${hook} declares ${show(name)} as ${wanted}, but uniforms gives it ${given}`);
}
