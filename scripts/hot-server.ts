// The development server's half of shader hot reload. It runs in Node.
import { readFileSync } from 'node:fs';
import { dirname, extname, relative, resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { normalizePath, type Plugin } from 'vite';

const SHADER = /\.(vert|frag|glsl)$/;
const COMMENT = /\/\/.*|\/\*[\s\S]*?\*\//g;
const BRANCH_END = /^\s*#\s*(else|elif|endif)\b/;
const INCLUDE = /^\s*#include\s+["']?([^\s"';]+)/;

/** The watcher drops a save that follows another within 50 ms, so files are read only after that. */
const QUIET_MS = 60;

/** The compiler's number for each file. It holds across shaders, since the page puts chunks at the head of some. */
const numbers = new Map<string, number>();

/**
 * Expands includes as vite-plugin-glsl does for a build, each chunk once, but keeps every line in place and marks
 * it with `#line`. The compiler's log then names real files and lines, also for an include that cannot be read.
 */
export function expandShader(root: string, entry: string): string {
  const files: string[] = [];
  const nameOf = (file: string) => normalizePath(relative(root, file));

  function expand(file: string, text: string): string {
    files.push(file);
    const number = numbers.get(nameOf(file)) ?? numbers.size + 1;
    numbers.set(nameOf(file), number);
    const mark = (line: number) => `#line ${line} ${number} // ${nameOf(file)}`;
    const code = text.replace(COMMENT, (comment) => comment.replace(/./g, '')).split('\n');
    const lines = text.split('\n').map((line, index) => {
      const target = INCLUDE.exec(code[index])?.[1];
      // The compiler skips the marks in a branch that is off, though it counts their lines.
      if (!target) return BRANCH_END.test(code[index]) ? `${line}\n${mark(index + 2)}` : line;
      return `${include(resolve(dirname(file), extname(target) ? target : `${target}.glsl`))}\n${mark(index + 2)}`;
    });
    const header = text.startsWith('#version') ? 1 : 0;
    lines.splice(header, 0, mark(header + 1));
    return `${lines.join('\n')}\n`;
  }

  function include(file: string): string {
    if (files.includes(file)) return '';
    try {
      return expand(file, readFileSync(file, 'utf8').replace(/^\uFEFF/, ''));
    } catch {
      return `#error cannot read ${nameOf(file)}`;
    }
  }

  return include(entry);
}

/** Serves shaders, and after each save sends them all to the page in place of Vite's own update. */
export function shaderHotReload(): Plugin {
  const served = new Set<string>();
  return {
    name: 'snowsettle:shader-hot-reload',
    load(id) {
      if (!SHADER.test(id)) return;
      served.add(id);
      return `export default ${JSON.stringify(expandShader(this.environment.config.root, id))};`;
    },
    async hotUpdate({ file, modules }) {
      const { config, hot, moduleGraph, name } = this.environment;
      if (name !== 'client' || !SHADER.test(file)) return;
      await sleep(QUIET_MS);
      // A chunk that TypeScript imports by itself is left to Vite. The demo accepts its examples, and others reload the page.
      if (modules.length > 0 && file.endsWith('.glsl')) return;
      const nameOf = (id: string) => normalizePath(relative(config.root, id));
      const sources: Record<string, string> = {};
      for (const id of served) {
        moduleGraph.onFileChange(id);
        sources[nameOf(id)] = expandShader(config.root, id);
      }
      hot.send('snowsettle:edit', { file: nameOf(file), sources });
      return [];
    },
  };
}
