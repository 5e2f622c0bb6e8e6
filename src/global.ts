// The script-tag build: these exports become window.snowsettle.
import './element.ts';

export * from './index.ts';
export * from './page/index.ts';
