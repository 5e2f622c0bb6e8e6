// Shaders as they are shipped: includes expanded, minified, and with short names.
import type { PluginOption } from 'vite';
import glsl from 'vite-plugin-glsl';

/** A name with a prefix, such as `u_`, is known outside its shader and does not match. */
const DECLARATION = /\b(?:bool|float|u?int|[biu]?vec\d|mat\d(?:x\d)?|[A-Z][a-z]\w*) (?![a-z]_)(\w+)\b(?!\()/g;
/** Not a swizzle, a call or the tail of a number. */
const VARIABLE = /(?<![\w.])[a-zA-Z]\w*\b(?!\()/g;

/** A constant or a function. These get a prefix too, by which the library's build knows to shorten them. */
const OWN_GLOBAL = /^(?:const )?(?:\w+p )?\w+ (?!main\b)(\w+)[=(]/;

/** Two or more declarations of one type in a row. */
const RUN = /(?<=[;{}\n])((?:uniform )?(?:float|int|vec\d)) [^;{}]*(?:;\1 \w+(?:=[^;{}]*)?(?=;))+/g;

const declaredIn = (code: string) => new Set(Array.from(code.matchAll(DECLARATION), (match) => match[1]));

/** a, b … z, a0, b0 … */
export function shortName(index: number): string {
  return String.fromCharCode(97 + (index % 26)) + (index < 26 ? '' : Math.floor(index / 26) - 1);
}

/** Cuts minified code after each top-level declaration and function. */
function topLevel(code: string): string[] {
  const parts = [''];
  let depth = 0;
  for (const character of code) {
    parts[parts.length - 1] += character;
    depth += Number(character === '{') - Number(character === '}');
    if (depth === 0 && ';}\n'.includes(character)) parts.push('');
  }
  return parts;
}

/** Every function calls its variables a, b, c and so on: repeats are what gzip is good at. */
function renameLocals(code: string, globals: ReadonlySet<string>): string {
  const taken = new Set(code.match(/\w+/g));
  const names = new Map<string, string>();
  let next = 0;
  for (const name of declaredIn(code)) {
    while (taken.has(shortName(next))) next++;
    if (!globals.has(name)) names.set(name, shortName(next++));
  }
  return code.replace(VARIABLE, (name) => names.get(name) ?? name);
}

/** Writes a number in place of each constant that is nothing more. */
function inlineNumbers(code: string): string {
  return [...code.matchAll(/const float ([A-Z_]+)=([\d.]+);/g)].reduce(
    (text, [declaration, name, value]) =>
      text.replace(declaration, '').replace(new RegExp(`\\b${name}\\b`, 'g'), value),
    code,
  );
}

/** Shortens the variables and numbers of a minified shader. */
export function shorten(code: string): string {
  // Macros would need a real parser.
  if (code.includes('#define')) return code;
  const parts = topLevel(inlineNumbers(code));
  const globals = new Set(parts.filter((part) => part.endsWith(';')).flatMap((part) => part.match(/\w+/g) ?? []));
  const own = new Set(parts.map((part) => OWN_GLOBAL.exec(part)?.[1]));
  const prefix = (part: string) =>
    part.replace(/(?<![\w.#])[a-zA-Z]\w*/g, (name) => (own.has(name) ? `g_${name}` : name));
  return parts
    .map((part) => (part.includes('struct ') ? part : prefix(renameLocals(part, globals))))
    .join('')
    .replace(RUN, (run, type) => run.replaceAll(`;${type} `, ','))
    .replace(/ ?([?:^]) ?/g, '$1')
    .replace(/([\w.)]) ?- ?(?=[\w.(])/g, '$1-')
    .replace(/(?<![\w.])(\d+)\.0\b/g, '$1.')
    .replace(/(?<![\w.])0\.(?=\d)/g, '.');
}

export function builtShaders(): PluginOption {
  return glsl({ minify: true, removeDuplicatedImports: true, onComplete: shorten });
}
