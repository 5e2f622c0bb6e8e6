// The uniforms that code declares, each with what its comment says of it: `uniform float u_spin; // 2, from 0 to 6`.
import { GIVEN_UNIFORMS, type Shaders, UNIFORM_NAME } from '../../base/hooks.ts';
import { LIMITS } from '../../base/limits.ts';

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
const NUMBER = String.raw`-?(?:\d{1,9}\.?\d{0,9}|\.\d{1,9})`;
const RANGE = new RegExp(String.raw`(${NUMBER})(?:\s*(?:to|–)\s*|\.\.|-| - )(${NUMBER})`);
const START = new RegExp(String.raw`^\s*(${NUMBER}(?:[ ,]+${NUMBER}){0,3})`);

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
  for (const { hook, name, type } of all) {
    const other = all.find((each) => each.hook !== hook && each.name === name && widthOf(each.type) !== widthOf(type));
    if (other) return `${hook}: '${name}' is a ${type} here, and a ${other.type} in ${other.hook}`;
  }
  return '';
}

export const canBeGiven = (name: string) => UNIFORM_NAME.test(name) && !Object.hasOwn(GIVEN_UNIFORMS, name);

const widthOf = (type: string) => Number(type.at(-1)) || 1;

function declarationsOf(shaders: Shaders) {
  return Object.entries(shaders as Record<string, string>)
    .flatMap(([hook, text]) =>
      [...text.matchAll(DECLARATION)].flatMap(([, type, names = '', comment = '']) =>
        names.split(',').map((name) => ({ hook, name: name.trim(), type, comment })),
      ),
    )
    .filter(({ name }) => canBeGiven(name));
}

function knobOf(name: string, type: string, comment: string): Knob {
  const isWhole = /^[iub]/.test(type);
  const given = START.exec(comment.replace(RANGE, ''))?.[1].split(/[ ,]+/).map(Number) ?? [];
  const usual = [0, /^[iu]/.test(type) ? 10 : 1];
  const ends = RANGE.exec(comment)?.slice(1).map(Number) ?? [...usual, ...given.map((value) => 2 * value)];
  const [min, max] = [Math.min(...ends, ...given), Math.max(...ends, ...given)];
  const middle = isWhole ? Math.ceil((min + max) / 2) : (min + max) / 2;
  const start = Array.from({ length: widthOf(type) }, (_, i) => given[i] ?? given[0] ?? middle);
  return { name, start, min, max, step: isWhole ? 1 : 10 ** Math.floor(Math.log10((max - min || 1) / 100)) };
}
