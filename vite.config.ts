import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { type BuildEnvironmentOptions, defineConfig } from 'vite';
import { shaderHotReload } from './src/build/hot-server.ts';
import { pruneDependencies } from './src/build/prune.ts';
import { builtShaders } from './src/build/shaders.ts';
import { shrink } from './src/build/shrink.ts';

const DEMO = join(import.meta.dirname, 'src/demo');
const examples = readdirSync(DEMO, { recursive: true, encoding: 'utf8' })
  .filter((file) => file.endsWith('.html'))
  .map((file) => join(DEMO, file));

const LAYERS = [
  { name: 'shaders', test: /\.(vert|frag)$|src.gpu.shaders/ },
  { name: 'geometry', test: /src.geometry/ },
  { name: 'settle', test: /src.settle/ },
  { name: 'gpu', test: /src.gpu/ },
];

/** By `--mode`. Dependencies are bundled: little of each is used, and twgl's entry has no named exports in Node. */
const BUILDS: Record<string, BuildEnvironmentOptions> = {
  library: {
    lib: { entry: { index: 'src/index.ts', page: 'src/page/index.ts', element: 'src/element.ts' }, formats: ['es'] },
    minify: false,
    // A chunk for each layer keeps like code together in a user's bundle, where it then gzips better.
    rolldownOptions: { preserveEntrySignatures: 'allow-extension', output: { codeSplitting: { groups: LAYERS } } },
    license: { fileName: 'THIRD-PARTY-LICENSES.md' },
    copyPublicDir: false,
  },
  script: {
    lib: { entry: 'src/global.ts', name: 'snowsettle', formats: ['iife'], fileName: () => 'snowsettle.min.js' },
    minify: false,
    emptyOutDir: false,
    copyPublicDir: false,
  },
  demo: { outDir: 'dist-demo', rolldownOptions: { input: ['index.html', ...examples] } },
};

export default defineConfig(({ command, mode }) => ({
  base: './',
  // Browser tests run on the same minified shaders that are shipped.
  plugins: [
    command === 'serve' && mode === 'development' ? shaderHotReload() : builtShaders(),
    BUILDS[mode]?.lib && [pruneDependencies(), shrink()],
  ],
  optimizeDeps: { include: ['twgl.js', 'gl-matrix', 'd3-contour', 'tweakpane'] },
  worker: { format: 'es' as const, plugins: () => [builtShaders()] },
  build: BUILDS[mode] ?? BUILDS.demo,
}));
