// Shortens what a user's minifier must leave alone: internal member names, shader inputs and GL constants.
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { minify_sync } from 'terser';
import { type Plugin, parseSync, Visitor } from 'vite';
import { shortName } from './shaders.ts';

/** Every word in these files keeps its name. So does every name of the platform, which terser knows. */
const PUBLIC = ['src/types.ts', 'src/geometry/shape.ts'];
const SHADER_INPUT = /\b[auvo]_[a-z]\w*/g;

function readGlConstants(): Map<string, string> {
  const compiler = `@typescript/typescript-${process.platform}-${process.arch}/package.json`;
  const types = readFileSync(
    join(dirname(createRequire(import.meta.url).resolve(compiler)), 'lib/lib.dom.d.ts'),
    'utf8',
  );
  const webgl = types.match(/^interface WebGL2?RenderingContextBase \{[\s\S]*?^\}/gm)?.join() ?? '';
  return new Map(Array.from(webgl.matchAll(/readonly (\w+): (0x\w+|\d+);/g), ([, name, value]) => [name, value]));
}

export function shrink(): Plugin {
  const constants = readGlConstants();
  const members = new Set<string>();
  const kept = new Set(
    PUBLIC.flatMap(
      (file) =>
        readFileSync(file, 'utf8')
          .replace(/\/\*[\s\S]*?\*\//g, '')
          .match(/\w+/g) ?? [],
    ),
  );
  // Shared by all chunks, so that they agree.
  const nameCache = {};
  const inputs = new Map<string, string>();

  function addMember({ key }: { key: object }): void {
    if ('name' in key) members.add(String(key.name));
  }

  function renameInput(name: string): string {
    if (!inputs.has(name)) inputs.set(name, `_${shortName(inputs.size)}`);
    return inputs.get(name) as string;
  }

  return {
    name: 'snowsettle:shrink',
    enforce: 'pre',
    transform(code, id) {
      if (!id.endsWith('.ts')) return;
      new Visitor({
        PropertyDefinition: addMember,
        MethodDefinition: addMember,
        // A name in a string may be used as a key.
        Literal: ({ value }) => void kept.add(String(value)),
      }).visit(parseSync(id, code).program);
      return code.replace(/\b(?:this\.)?gl\.([A-Z]\w+)/g, (text, name) => constants.get(name) ?? text);
    },
    generateBundle({ format }, bundle) {
      const regex = new RegExp(`^(${[...members].filter((name) => !kept.has(name)).join('|')})$`);
      for (const chunk of Object.values(bundle)) {
        if (chunk.type !== 'chunk') continue;
        chunk.code = minify_sync(chunk.code.replace(SHADER_INPUT, renameInput), {
          ecma: 2020,
          module: format === 'es',
          compress: { passes: 3 },
          mangle: { properties: { regex } },
          format: { preserve_annotations: format === 'es' },
          nameCache,
        }).code as string;
      }
    },
  };
}
