// What hot reload tells the developer when an edit cannot run.
import type { Pass, Source } from './shaders.ts';

const STYLE = `position: fixed; inset: auto 12px 12px; z-index: 2147483647; max-height: 45vh; overflow: auto; margin: 0;
  padding: 12px 16px; border-left: 4px solid #ff6b6b; border-radius: 6px; background: #2a0f14; color: #ffe3e3;
  font: 13px/1.5 ui-monospace, monospace; white-space: pre-wrap; overflow-wrap: anywhere`;

const problems = new Map<Pass, string[]>();
let notice: HTMLElement | undefined;

/** Rewrites a compiler's `ERROR: 2:14:` as `shaders/lib/wind.glsl:14:`, from the marks that the server left. */
export function locate(file: string, text: string, log: string): string[] {
  const marks = text.matchAll(/^#line \d+ (\d+) \/\/ (.+)$/gm);
  const files = new Map(Array.from(marks, ([, number, name]) => [number, name]));
  return log
    .split(/[\n\0]/)
    .filter((line) => line.trim() && !line.startsWith('WARNING'))
    .map((line) => {
      const [, number, row, message] = /^ERROR: (\d+):(\d+): (.*)/.exec(line) ?? [];
      return message ? `${files.get(number) ?? file}:${row}: ${message}` : `${file}: ${line}`;
    });
}

/** The part of a vertex shader that must match the buffers: its attributes, and what it feeds back. */
export function layoutOf({ vert, feedback }: Source): string {
  const code = vert.replace(/\/\/.*|\/\*[\s\S]*?\*\//g, '');
  const attributes = code.matchAll(/location\s*=\s*(\d+)\s*\)\s*in\s+(?:\w+p\s+)?(\w+)/g);
  const outputs = feedback ? code.matchAll(/^\s*out\s+(?:\w+p\s+)?(\w+)\s+(\w+)\s*;/gm) : [];
  return [...attributes, ...outputs]
    .map((match) => match.slice(1).join(' '))
    .sort()
    .join();
}

/** Shows what is wrong with a pass, beside what is wrong with the others. No lines means that it is fixed. */
export function report(pass: Pass, lines: string[]): void {
  problems.set(pass, lines);
  // A broken chunk fails every pass that includes it, in the same words.
  const text = [...new Set([...problems.values()].flat())].join('\n');
  if (typeof document === 'undefined') {
    if (lines.length > 0) console.error(lines.join('\n'));
  } else if (text) {
    notice ??= Object.assign(document.createElement('pre'), { id: 'snowsettle-shader-notice', role: 'alert' });
    notice.style.cssText = STYLE;
    notice.textContent = text;
    (document.fullscreenElement ?? document.body).append(notice);
  } else {
    notice?.remove();
  }
}
