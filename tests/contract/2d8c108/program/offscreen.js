import { same, until } from './expect.js';
import { liesOn } from './measure.js';
import { FALLING, SLAB } from './stage.js';

export const OFFSCREEN = {
  async 'snow settles and plays on an OffscreenCanvas in a worker'({ path, startWorker }) {
    const canvas = document.body.appendChild(document.createElement('canvas')).transferControlToOffscreen();
    const worker = startWorker();
    let report;
    worker.onmessage = ({ data }) => {
      report = data;
    };
    worker.onerror = ({ message }) => {
      report = { error: message ?? 'it did not load' };
    };
    worker.postMessage({ canvas, shape: path('M40 70H120V90H40Z'), options: { ...FALLING, color: '#def' } }, [canvas]);
    await until(() => report, 'the worker answers').finally(() => worker.terminate());
    same(report.error, undefined, "the worker's error");
    same(report.size, [160, 120], 'the size after resize');
    liesOn({ settled: () => report.grains }, [SLAB], 'in the worker');
  },
};
