import { defineConfig } from 'vite';
import glsl from 'vite-plugin-glsl';

export default defineConfig(({ command }) => ({
  plugins: [glsl({ minify: command === 'build', removeDuplicatedImports: true })],
  optimizeDeps: { include: ['twgl.js', 'gl-matrix', 'd3-contour', 'tweakpane'] },
}));
