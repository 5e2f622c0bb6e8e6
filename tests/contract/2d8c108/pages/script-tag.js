import { ok } from '../program/expect.js';
import { offerChecks } from '../program/index.js';

ok(snowsettle === window.snowsettle, 'the bare global is window.snowsettle');
const { createSnow, curve, path, polygon, star, toPath2D, silhouette, snowOn } = snowsettle;
const startWorker = () => new Worker('./script-tag-worker.js');
offerChecks({ createSnow, curve, path, polygon, star, toPath2D, silhouette, snowOn, startWorker });
