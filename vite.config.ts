import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { type BuildEnvironmentOptions, defineConfig } from 'vite';
import glsl from 'vite-plugin-glsl';
import { shaderHotReload } from './src/gpu/hot-server.ts';

const DEMO = join(import.meta.dirname, 'src/demo');
const examples = readdirSync(DEMO, { recursive: true, encoding: 'utf8' })
  .filter((file) => file.endsWith('.html'))
  .map((file) => join(DEMO, file));

/** By `--mode`. Dependencies are bundled: little of each is used, and twgl's entry has no named exports in Node. */
const BUILDS: Record<string, BuildEnvironmentOptions> = {
  library: {
    lib: { entry: { index: 'src/index.ts', page: 'src/page/index.ts', element: 'src/element.ts' }, formats: ['es'] },
    minify: false,
    license: { fileName: 'THIRD-PARTY-LICENSES.md' },
    copyPublicDir: false,
  },
  script: {
    lib: { entry: 'src/global.ts', name: 'snowsettle', formats: ['iife'], fileName: () => 'snowsettle.min.js' },
    emptyOutDir: false,
    copyPublicDir: false,
  },
  demo: { outDir: 'dist-demo', rolldownOptions: { input: ['index.html', ...examples] } },
};

const shaders = () => glsl({ minify: true, removeDuplicatedImports: true });

export default defineConfig(({ command, mode }) => ({
  base: './',
  // Browser tests run on the same minified shaders that are shipped.
  plugins: [command === 'serve' && mode === 'development' ? shaderHotReload() : shaders()],
  optimizeDeps: { include: ['twgl.js', 'gl-matrix', 'd3-contour', 'tweakpane'] },
  worker: { format: 'es' as const, plugins: () => [shaders()] },
  build: BUILDS[mode] ?? BUILDS.demo,
}));
