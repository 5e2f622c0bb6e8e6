// What the build needs to know of the language and the browser, read from TypeScript's own description of them.
import { readdirSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';

/** The browser looks for these on a custom element, but no type declares them. */
const ELEMENT_HOOKS = ['observedAttributes', 'connectedCallback', 'disconnectedCallback', 'attributeChangedCallback'];

function readTypes(): string {
  const compiler = createRequire(import.meta.url).resolve(
    `@typescript/typescript-${process.platform}-${process.arch}/package.json`,
  );
  const folder = join(compiler, '../lib');
  return readdirSync(folder)
    .filter((file) => /^lib\.(dom|es)/.test(file))
    .map((file) => readFileSync(join(folder, file), 'utf8'))
    .join('\n');
}

export function readPlatform(): { members: string[]; glConstants: Map<string, string> } {
  const types = readTypes();
  const webgl = types.match(/^interface WebGL2?RenderingContextBase \{[\s\S]*?^\}/gm)?.join() ?? '';
  const declared = Array.from(types.matchAll(/^ {4}(?:readonly |get |set )?(\w+)[?:(<]/gm), (match) => match[1]);
  return {
    members: [...declared, ...ELEMENT_HOOKS],
    glConstants: new Map(Array.from(webgl.matchAll(/readonly (\w+): (\w+);/g), ([, name, value]) => [name, value])),
  };
}
