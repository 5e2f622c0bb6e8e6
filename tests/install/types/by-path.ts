// A program that loads the modules by URL finds their types by path.
import '../node_modules/snowsettle/dist/types/element.js';
import type { createSnow, Snow } from '../node_modules/snowsettle/dist/types/index.js';
import type { PageSnow, snowOn } from '../node_modules/snowsettle/dist/types/page.js';

export const onCanvas = (start: typeof createSnow, canvas: HTMLCanvasElement): Snow => start({ canvas });
export const onPage = (start: typeof snowOn): PageSnow => start('h1');
