import { createSnow, curve, path, polygon, star, toPath2D } from 'snowsettle';
import 'snowsettle/element';
import { silhouette, snowOn } from 'snowsettle/page';
import { offerChecks } from '../program/index.js';

const startWorker = () => new Worker(new URL('./bundled-worker.js', import.meta.url), { type: 'module' });
offerChecks({ createSnow, curve, path, polygon, star, toPath2D, silhouette, snowOn, startWorker });
