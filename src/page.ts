export type { Illustration, IllustrationOptions, PageSnow } from './page/api.ts';
export { illustration } from './page/illustration.ts';
export type { PageSnowOptions } from './page/options.ts';
export { silhouette } from './page/silhouette.ts';
export { snowOn } from './page/snow-on.ts';
