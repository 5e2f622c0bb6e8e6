export type { PageSnow } from './page/api.ts';
export type { PageSnowOptions } from './page/options.ts';
export { silhouette } from './page/silhouette.ts';
export { snowOn } from './page/snow-on.ts';
