// The uniforms that code declares, each with what its comment says of it: `uniform float u_spin; // 2, from 0 to 6`.
import { GIVEN_UNIFORMS, type Shaders, UNIFORM_NAME } from '../../base/hooks.ts';
import { LIMITS } from '../../base/limits.ts';
import { readComment } from './knob-comment.ts';

export interface Knob {
  readonly name: string;
  /** One number for each part of a vector. */
  readonly start: number[];
  readonly min: number;
  readonly max: number;
  readonly step: number;
}

/** The last good code keeps its uniforms beside these. */
export const MOST_KNOBS = LIMITS.uniforms / 2;
const DECLARATION =
  /\buniform\s+(?:\w+p\s+)?(float|u?int|bool|[iub]?vec[234])\s+([\w\s,]+);[ \t]*(?:\/\/(.*))?|\/\/.*|\/\*[\s\S]*?(?:\*\/|$)/g;

/** Hooks may share a uniform. It then follows the first declaration that has a comment. */
export function knobsOf(shaders: Shaders): Knob[] {
  const knobs = new Map<string, Knob>();
  const described = new Set<string>();
  for (const { name, type, comment } of declarationsOf(shaders)) {
    if (described.has(name)) continue;
    knobs.set(name, knobOf(name, type, comment));
    if (comment) described.add(name);
  }
  return [...knobs.values()].slice(0, MOST_KNOBS);
}

/** One value cannot serve two hooks that give its name different lengths. Says so as a compiler would, or gives ''. */
export function clashOf(shaders: Shaders): string {
  const all = declarationsOf(shaders);
  const faults = all.flatMap(({ hook, line, name, type }) => {
    const other = all.find((each) => each.hook !== hook && each.name === name && widthOf(each.type) !== widthOf(type));
    return other ? `${hook}:${line}: '${name}' is a ${type} here, and a ${other.type} in ${other.hook}` : [];
  });
  return faults.join('\n');
}

export const canBeGiven = (name: string) => UNIFORM_NAME.test(name) && !Object.hasOwn(GIVEN_UNIFORMS, name);

const widthOf = (type: string) => Number(type.at(-1)) || 1;

function declarationsOf(shaders: Shaders) {
  return Object.entries(shaders as Record<string, string>)
    .flatMap(([hook, text]) =>
      [...text.matchAll(DECLARATION)].flatMap(({ 1: type, 2: names, 3: comment = '', index }) => {
        if (!names) return [];
        const line = text.slice(0, index).split('\n').length;
        return names.split(',').map((name) => ({ hook, line, name: name.trim(), type, comment }));
      }),
    )
    .filter(({ name }) => canBeGiven(name));
}

function knobOf(name: string, type: string, comment: string): Knob {
  const isWhole = /^[iub]/.test(type);
  const { given, range } = readComment(comment, widthOf(type));
  const usual = [0, /^[iu]/.test(type) ? 10 : 1];
  const ends = range ?? [...usual, ...given.map((value) => 2 * value)];
  const [min, max] = [Math.min(...ends, ...given), Math.max(...ends, ...given)];
  const middle = isWhole ? Math.ceil((min + max) / 2) : (min + max) / 2;
  const start = Array.from({ length: widthOf(type) }, (_, i) => given[i] ?? given[0] ?? middle);
  return { name, start, min, max, step: isWhole ? 1 : 10 ** Math.floor(Math.log10((max - min || 1) / 100)) };
}
