// The script-tag build: it defines window.snowsettle and <snow-settle>.
import './element.ts';
import * as core from './index.ts';
import * as page from './page.ts';

declare global {
  var snowsettle: typeof core & typeof page;
}

globalThis.snowsettle = { ...core, ...page };
