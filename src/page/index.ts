export { silhouette } from './silhouette.ts';
export { type PageSnow, type PageSnowOptions, snowOn } from './snow-on.ts';
