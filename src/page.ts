export { silhouette } from './page/silhouette.ts';
export { type PageSnow, type PageSnowOptions, snowOn } from './page/snow-on.ts';
