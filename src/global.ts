// The script-tag build: it defines window.snowsettle and <snow-settle>.
import './element.ts';
import * as core from './index.ts';
import * as page from './page.ts';

interface Globals {
  snowsettle: typeof core & typeof page;
}

declare global {
  // Inherited, so that it does not clash with a program's own declaration.
  interface Window extends Globals {}
}

Object.assign(globalThis, { snowsettle: { ...core, ...page } } satisfies Globals);
