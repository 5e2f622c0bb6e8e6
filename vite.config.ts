import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { type BuildEnvironmentOptions, defineConfig } from 'vite';
import glsl from 'vite-plugin-glsl';
import { shaderHotReload } from './scripts/hot-server.ts';
import { briefNotice, fullNotice } from './scripts/notices.ts';
import { packageFiles } from './scripts/package-files.ts';
import { trimShader } from './scripts/trim-shader.ts';

const DEMO = join(import.meta.dirname, 'src/demo');
const examples = readdirSync(DEMO, { recursive: true, encoding: 'utf8' })
  .filter((file) => file.endsWith('.html'))
  .map((file) => join(DEMO, file));

const entry = {
  index: 'src/index.ts',
  lazy: 'src/lazy.ts',
  page: 'src/page.ts',
  element: 'src/element.ts',
  video: 'src/video.ts',
};
const PACKAGE_NAME = /^[a-z@][\w@./-]*$/;
/** As a dependency it would install types that clash with TypeScript 5's own, in every project that has snowsettle. */
const BUNDLED = 'mediabunny';

/** The oldest browsers that the README names. */
const target = ['chrome103', 'firefox116', 'safari16'];

const group = (name: string, ...roots: string[]) => ({
  name,
  test: (id: string) => roots.some((root) => id.includes(root)),
});

/** What is always fetched together is one file, which packs better. Each takes what its roots import, unless an earlier has. */
const groups = [
  group(
    'settings',
    'src/base/',
    'core/start.ts',
    'core/arguments.ts',
    'core/listeners.ts',
    'flat-tree.ts',
    'core/recording-source.ts',
    'scrambling.ts',
  ),
  group('loader', 'page/controller.ts', 'page/handle.ts', 'page/options.ts', 'page/wanted.ts'),
  group('core', 'core/engine.ts', 'core/methods.ts', 'shapes/draw-lines.ts', 'closed-collider.ts'),
  group('trace', 'picture/trace.ts', 'picture/bytes.ts'),
  group('snowfall', 'page/snowfall.ts'),
];

/** Terser compresses, and then Rolldown's minifier shortens the names. That is smaller than either alone. */
const TERSER = { minify: 'terser', terserOptions: { mangle: false } } as const;
const MINIFIED = { minify: true, comments: { annotation: false } };

/** By `--mode`. `browser` goes first, since it empties dist/. */
const BUILDS: Record<string, BuildEnvironmentOptions> = {
  // For a <script type="module">, which cannot look up a dependency by name.
  browser: {
    lib: {
      entry: { index: entry.lazy, page: entry.page, element: entry.element, video: entry.video },
      formats: ['es'],
    },
    ...TERSER,
    rolldownOptions: { output: { ...MINIFIED, postBanner: briefNotice, codeSplitting: { groups } } },
    license: { fileName: 'THIRD-PARTY-LICENSES.md' },
  },
  script: {
    lib: { entry: 'src/global.ts', name: 'snowsettle', formats: ['iife'], fileName: () => 'snowsettle.min.js' },
    ...TERSER,
    rolldownOptions: { output: { ...MINIFIED, postBanner: fullNotice } },
    emptyOutDir: false,
  },
  // What `import` gets: one module for each source file.
  modules: {
    outDir: 'dist/esm',
    lib: { entry, formats: ['es'] },
    rolldownOptions: {
      external: (id, importer) => importer !== undefined && PACKAGE_NAME.test(id) && id !== BUNDLED,
      output: {
        postBanner: (chunk) => (chunk.name.includes(BUNDLED) ? briefNotice(chunk) : ''),
        preserveModules: true,
        preserveModulesRoot: 'src',
        entryFileNames: ({ name }) => `${name.replace(/^.*node_modules/, 'vendor')}.js`,
      },
    },
    minify: false,
    sourcemap: true,
    emptyOutDir: false,
  },
  // What `require` gets. It bundles the dependencies, since some of them are ES modules only. Jest has no `import()`.
  commonjs: {
    outDir: 'dist/cjs',
    lib: { entry, formats: ['cjs'] },
    rolldownOptions: {
      output: {
        entryFileNames: '[name].js',
        chunkFileNames: '[name].js',
        codeSplitting: { groups },
        dynamicImportInCjs: false,
        postBanner: briefNotice,
      },
    },
    minify: false,
  },
  demo: { outDir: 'dist-demo', rolldownOptions: { input: ['index.html', ...examples] } },
};

const includeChunks = () => glsl({ removeDuplicatedImports: true, onComplete: trimShader });

export default defineConfig(({ command, mode }) => ({
  base: './',
  plugins: [
    command === 'serve' && mode === 'development' ? shaderHotReload() : includeChunks(),
    mode === 'browser' && packageFiles(Object.keys(entry)),
  ],
  optimizeDeps: {
    include: [
      '@floating-ui/utils/dom',
      'd3-contour',
      'gl-matrix',
      'leven',
      'mediabunny',
      'simplify-js',
      'svgpath/lib/a2c.js',
      'twgl.js',
      'tweakpane',
    ],
  },
  worker: { format: 'es' as const, plugins: () => [includeChunks()] },
  build: { target, ...(BUILDS[mode] ?? BUILDS.demo) },
}));
