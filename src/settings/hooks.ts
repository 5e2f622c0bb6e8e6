import { checkKeys, checkNumber, refuse, show } from '../base/check.ts';
import { GIVEN_UNIFORMS, HOOK_NAMES, type Shaders, UNIFORM_NAME, type Uniforms } from '../base/hooks.ts';
import { LIMITS } from '../base/limits.ts';
import { times } from '../base/lists.ts';
import { isPicture } from '../base/sprite.ts';
import type { Kind } from './kinds.ts';
import { FACTOR, readNumber } from './text.ts';

const LARGEST_FLOAT = 3.4e38;

/** The whole set is replaced. Whether it compiles is for the GPU to say. */
export const shaders: Kind<Readonly<Shaders>> = {
  check(name, given) {
    checkKeys(name, given, HOOK_NAMES);
    const entries = Object.entries(given as object).filter(([, text]) => text !== undefined);
    for (const [hook, text] of entries) {
      if (typeof text !== 'string') refuse(`${name}.${hook}`, 'a string of GLSL', text);
      if (text.length > LIMITS.shader)
        refuse(`${name}.${hook}`, `at most ${LIMITS.shader} characters`, text, RangeError);
    }
    return Object.fromEntries(entries);
  },
  /** One text serves as every hook that it defines. A helper that is only named `flakeSize` is none. */
  read(name, text) {
    const defined = HOOK_NAMES.filter((hook) =>
      new RegExp(String.raw`^(?:(?!//).)*\b(vec\d\s+${hook}\s*\(|float\s+${hook}\s*\([^,)]*Flake[^,)]*,)`, 'm').test(
        text,
      ),
    );
    if (text && defined.length === 0) refuse(name, `GLSL that defines ${HOOK_NAMES.join(' or ')}`, text);
    return Object.fromEntries(defined.map((hook) => [hook, text]));
  },
  longest: LIMITS.shader,
};

/** Only those that are named change. `null` takes one away. */
export const uniforms: Kind<Uniforms> = {
  check(name, given, current) {
    if (typeof given !== 'object' || given === null || Array.isArray(given)) refuse(name, 'an object', given);
    const merged = { ...current };
    for (const [key, value] of Object.entries(given)) {
      if (!UNIFORM_NAME.test(key)) refuse(`each key of ${name}`, 'a name in GLSL', key);
      if (Object.hasOwn(GIVEN_UNIFORMS, key)) throw new TypeError(`snowsettle: the uniform ${show(key)} sets itself`);
      if (value === null) delete merged[key];
      else if (value !== undefined) merged[key] = checkValue(`${name}.${key}`, value);
    }
    const count = Object.keys(merged).length;
    return count <= LIMITS.uniforms
      ? merged
      : refuse(`the number of ${name}`, `at most ${LIMITS.uniforms}`, count, RangeError);
  },
  read: (name, text) =>
    Object.fromEntries(
      text
        .split(/[;\n]/)
        .filter((entry) => entry.trim())
        .map((entry) => readEntry(name, entry)),
    ),
  longest: LIMITS.shader,
};

/** The change that takes these uniforms away. */
export function removalOf(given: object): Record<string, null> {
  return Object.fromEntries(Object.keys(given).map((name) => [name, null]));
}

/** As in `spin: 2` or `eye = 0.5, 0.4`. */
function readEntry(name: string, entry: string): [string, unknown] {
  const [key, numbers] = entry.split(/[:=]/).map((half) => half.trim());
  const parts = numbers?.match(/[^\s,[\]]+/g)?.map((part) => readNumber(`${name}.${key}`, part, FACTOR));
  if (!parts) refuse(name, 'names with numbers, as in "spin: 2; eye: 0.5 0.4"', entry);
  return [key, parts.length > 1 ? parts : parts[0]];
}

function checkValue(name: string, given: unknown): Uniforms[string] {
  const checkFloat = (value: unknown, label = name) => checkNumber(label, value, -LARGEST_FLOAT, LARGEST_FLOAT);
  if (typeof given === 'number') return checkFloat(given);
  if (isPicture(given)) return given;
  const list = (Array.isArray(given) || ArrayBuffer.isView(given) ? given : []) as ArrayLike<unknown>;
  if (!(list.length >= 2 && list.length <= 4)) refuse(name, 'a number, an array of 2 to 4, or a picture', given);
  return Object.freeze(times(list.length, (i) => checkFloat(list[i], `${name}[${i}]`)));
}
