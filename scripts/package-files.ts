// The small files in dist/ that tell Node, bundlers and TypeScript how to read the rest.
import type { Plugin } from 'vite';

const reExport = (path: string) => `export * from '${path}';\n`;
const json = (value: object) => `${JSON.stringify(value, null, 2)}\n`;

export function packageFiles(entries: string[]): Plugin {
  const files = {
    // With no `type`, cjs/, types/ and the classic script count as CommonJS, which `require` and `import` can both load.
    'package.json': json({ description: 'The builds of snowsettle' }),
    'esm/package.json': json({ type: 'module', sideEffects: ['./element.js'] }),
    // Both kinds of module share one set of declarations, so a program that mixes them sees one `Snow`.
    ...Object.fromEntries(entries.map((name) => [`esm/${name}.d.ts`, reExport(`../types/${name}.js`)])),
  };
  return {
    name: 'snowsettle:package-files',
    generateBundle() {
      for (const [fileName, source] of Object.entries(files)) this.emitFile({ type: 'asset', fileName, source });
    },
  };
}
