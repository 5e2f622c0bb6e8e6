// Shortens what a user's minifier must leave alone: internal member names, shader names and GL constants.
import { readFileSync } from 'node:fs';
import { minify_sync } from 'terser';
import { type Plugin, parseSync, Visitor } from 'vite';
import { renamePrivates } from './members.ts';
import { readPlatform } from './platform.ts';
import { shortName } from './shaders.ts';

/** Every word of code in these files keeps its name, as does every member of the platform. */
const PUBLIC = ['src/types.ts', 'src/geometry/shape.ts'];
const SHADER_NAME = /\b[aguvo]_[a-zA-Z]\w*/g;
const SHORT_MEMBER = /(?<=\.)\w\w?\b|\b\w\w?(?=:)/g;
const GL_CONSTANT = /\b(?:this\.)?gl\.([A-Z]\w+)/g;

const wordsIn = (file: string) =>
  readFileSync(file, 'utf8')
    .replace(/\/\*[\s\S]*?\*\//g, '')
    .match(/\w+/g) ?? [];

/** Terser's cache of names, with the shortest for the members that are used most. */
function namesByUse(members: string[], code: string, reserved: string[]): Record<string, string> {
  const uses = new Map(members.map((name) => [name, code.split(new RegExp(`\\.${name}\\b`)).length]));
  const letters = [...'etnriaoscludfpmhgvybxwkjzq'];
  const names = ['', ...letters].flatMap((last) => letters.map((first) => first + last));
  const free = names.filter((name) => !reserved.includes(name));
  const byUse = members.toSorted((a, b) => Number(uses.get(b)) - Number(uses.get(a)));
  return Object.fromEntries(byUse.map((name, i) => [`$${name}`, free[i]]));
}

export function shrink(): Plugin {
  const platform = readPlatform();
  const members = new Set<string>();
  const kept = new Set([...platform.members, ...PUBLIC.flatMap(wordsIn)]);

  function addMember({ key }: { key: object }): void {
    if ('name' in key) members.add(String(key.name));
  }

  return {
    name: 'snowsettle:shrink',
    enforce: 'pre',

    transform(code, id) {
      if (!id.endsWith('.ts')) return;
      new Visitor({
        PropertyDefinition: addMember,
        MethodDefinition: addMember,
        TSPropertySignature: addMember,
        TSMethodSignature: addMember,
        // A name in a string may be used as a key.
        Literal: ({ value }) => kept.add(String(value)),
      }).visit(parseSync(id, code).program);
      return renamePrivates(id, code).replace(GL_CONSTANT, (text, name) => platform.glConstants.get(name) ?? text);
    },

    generateBundle({ format }, bundle) {
      const chunks = Object.values(bundle).filter((file) => file.type === 'chunk');
      const everything = chunks.map((chunk) => chunk.code).join();
      const shaderNames = [...new Set(everything.match(SHADER_NAME))];
      const internal = [...members].filter((name) => !kept.has(name));
      const regex = new RegExp(`^(${internal.join('|')})$`);
      const reserved = [...new Set(everything.match(SHORT_MEMBER))];
      // Shared, so that the chunks agree.
      const nameCache = { props: { props: namesByUse(internal, everything, [...reserved, ...kept]) } };
      const shaders = chunks.find((chunk) => chunk.name === 'shaders');
      for (const chunk of chunks) {
        // GLSL goes first in a user's bundle. Between two stretches of JavaScript, it would hide one from the other in gzip.
        const lead = shaders && chunk.isEntry ? `import './${shaders.fileName}';` : '';
        const code =
          lead + chunk.code.replace(SHADER_NAME, (name) => shortName(shaderNames.indexOf(name)).toUpperCase());
        chunk.code = minify_sync(code, {
          ecma: 2020,
          module: format === 'es',
          // Inlining a function that is used once would make a closure at each call.
          compress: {
            passes: 2,
            inline: 1,
            pure_getters: true,
            reduce_funcs: false,
            keep_fargs: false,
            unsafe_arrows: true,
          },
          mangle: { properties: { regex, reserved, builtins: true } },
          format: { preserve_annotations: format === 'es' },
          nameCache,
        }).code as string;
      }
    },
  };
}
