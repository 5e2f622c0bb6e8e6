// Only input that no release could make sense of. A message may be reworded, but names the argument.
import { refuses, same } from './expect.js';
import { COVERED, startOnSlab } from './stage.js';

const BOX = { x: 0, y: 0, width: 40, height: 40 };

export const REFUSALS = {
  async 'a bad setting is refused by name, and none of its company is applied'(library) {
    const { snow } = startOnSlab(library, { ...COVERED, wind: 5 });
    await refuses(() => snow.set({ wind: 9, count: -1 }), RangeError, /count/);
    await refuses(() => snow.set({ wind: 9, opacity: -1 }), RangeError, /opacity/);
    await refuses(() => snow.set({ wind: 9, gusts: 'banana' }), TypeError, /gusts/);
    await refuses(() => snow.set({ wind: 9, color: 'not a colour' }), TypeError, /color/);
    await refuses(() => snow.set({ wind: 9, banana: 1 }), TypeError, /banana/);
    same(snow.settings.wind, 5, 'wind');
  },

  async 'a bad argument is refused by name'(library) {
    const { createSnow, snowOn, silhouette, star, path } = library;
    const { snow, surface } = startOnSlab(library, COVERED);
    await refuses(() => createSnow({ canvas: 42 }), TypeError, /canvas/);
    await refuses(() => snow.add(42), TypeError, /shape/);
    await refuses(() => snow.onFrame(42), TypeError, /listener/);
    await refuses(() => snow.advance(-1), RangeError, /seconds/);
    await refuses(() => surface.setTransform('banana'), TypeError, /matrix/);
    await refuses(() => star({ x: 0, y: 0, radius: -1 }), RangeError, /radius/);
    await refuses(() => path('M 1 1 X 2 2'), SyntaxError, /path/);
    await refuses(() => snowOn('?!'), SyntaxError, /target|selector/);
    await refuses(() => snowOn([], { zIndex: 'banana' }), TypeError, /zIndex/);
    await refuses(() => silhouette(42, BOX), TypeError, /source/);
    await refuses(() => silhouette(new Blob([]), BOX), Error, /empty/);
  },
};
