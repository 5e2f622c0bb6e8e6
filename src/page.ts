export type { PageSnowOptions } from './page/options.ts';
export { silhouette } from './page/picture/silhouette.ts';
export { type PageSnow, snowOn } from './page/snow-on.ts';
