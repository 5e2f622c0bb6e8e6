export { silhouette } from './page/picture/silhouette.ts';
export { type PageSnow, type PageSnowOptions, snowOn } from './page/snow-on.ts';
