// Prints what each way of loading the built library weighs, minified and gzipped.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { build } from 'vite';
import { ROOT } from './system.js';

/** What Vite, with its defaults, makes of a program that uses these names. */
async function bundle(names, entry) {
  const program = `import { ${names} } from ${JSON.stringify(join(ROOT, 'dist/esm', entry))}; globalThis.kept = [${names}];`;
  const source = {
    name: 'program',
    resolveId: (id) => (id === 'program' ? id : null),
    load: (id) => (id === 'program' ? program : null),
  };
  const options = { write: false, modulePreload: false, rolldownOptions: { input: 'program' } };
  const { output } = await build({
    root: ROOT,
    configFile: false,
    logLevel: 'error',
    plugins: [source],
    build: options,
  });
  return output[0].code;
}

const scripts = {
  'createSnow, polygon, curve': await bundle('createSnow, polygon, curve', 'index.js'),
  snowOn: await bundle('snowOn', 'page.js'),
  record: await bundle('record', 'video.js'),
  'snowsettle.min.js': readFileSync(join(ROOT, 'dist/snowsettle.min.js')),
};
for (const [name, code] of Object.entries(scripts)) {
  console.log(`${name}: ${(gzipSync(code, { level: 9 }).length / 1000).toFixed(1)} kB`);
}
