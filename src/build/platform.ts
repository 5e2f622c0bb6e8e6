// What the build needs to know of the browser, read from TypeScript's own description of it.
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';

function readDomTypes(): string {
  const compiler = createRequire(import.meta.url).resolve(
    `@typescript/typescript-${process.platform}-${process.arch}/package.json`,
  );
  return readFileSync(join(compiler, '../lib/lib.dom.d.ts'), 'utf8');
}

export function readPlatform(): { members: string[]; glConstants: Map<string, string> } {
  const types = readDomTypes();
  const webgl = types.match(/^interface WebGL2?RenderingContextBase \{[\s\S]*?^\}/gm)?.join() ?? '';
  return {
    members: Array.from(types.matchAll(/^ {4}(?:readonly |get |set )?(\w+)[?:(<]/gm), (match) => match[1]),
    glConstants: new Map(Array.from(webgl.matchAll(/readonly (\w+): (\w+);/g), ([, name, value]) => [name, value])),
  };
}
