import { createSnow, curve, path, polygon, star, toPath2D } from '../../node_modules/snowsettle/dist/index.js';
import { silhouette, snowOn } from '../../node_modules/snowsettle/dist/page.js';
import { offerChecks } from '../program/index.js';

const startWorker = () => new Worker('./modules-worker.js', { type: 'module' });
offerChecks({ createSnow, curve, path, polygon, star, toPath2D, silhouette, snowOn, startWorker });
