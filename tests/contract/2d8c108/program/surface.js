import { ok, same } from './expect.js';
import { countOn, depthOn, grainsOf, liesOn, within } from './measure.js';
import { COVERED, FALLING, SLAB, startOnSlab, startSnow } from './stage.js';

export const SURFACE = {
  async 'snow lands on a shape from each maker, and on one written as data'(library) {
    const { polygon, star, curve, path } = library;
    const snow = startSnow(library, FALLING);
    const { add } = snow;
    const shapes = {
      polygon: polygon([
        [0, 0],
        [60, 0],
        [60, 10],
        [0, 10],
      ]),
      star: star({ x: 30, y: 10, radius: 30 }),
      curve: curve(
        [
          [0, 0],
          [20, 10],
          [40, 10],
          [60, 0],
        ],
        { width: 6 },
      ),
      'stroked path': path('M0 0H60', { width: 6 }),
      'closed data': { kind: 'closed', lines: [[0, 0, 60, 0, 60, 10, 0, 10]], fillRule: 'evenodd' },
      'open data': { kind: 'open', lines: [[0, 0, 60, 0]], width: 6 },
    };
    for (const [name, shape] of Object.entries(shapes)) {
      const surface = add(shape);
      surface.setTransform([1, 0, 0, 1, 50, 60]);
      await snow.advance(1);
      const grains = grainsOf(snow);
      ok(grains.length > 0 && within(grains, [35, 25, 125, 100]).length === grains.length, `snow lies on the ${name}`);
      surface.remove();
    }
  },

  async 'setTransform carries the snow along, and scales the shape'(library) {
    const { snow, surface } = startOnSlab(library, COVERED);
    const { setTransform } = surface;
    await snow.advance(0);
    liesOn(snow, [SLAB], 'at first');
    setTransform([1, 0, 0, 1, 10, -35]);
    await snow.advance(0);
    liesOn(snow, [[50, 35, 130, 55]], 'after a move');
    snow.set({ count: FALLING.count, growth: FALLING.growth });
    setTransform([0.5, 0, 0, 0.5, 0, 20]);
    await snow.advance(1);
    liesOn(snow, [[20, 55, 60, 65]], 'at half the size');
  },

  async 'shake and remove drop the snow of one surface'(library) {
    const { snow, surface } = startOnSlab(library, COVERED);
    const high = [10, 25, 40, 30];
    const other = snow.add(library.path('M10 25H40V30H10Z'));
    const { shake, remove } = surface;
    await snow.advance(0);
    liesOn(snow, [SLAB, high], 'at first');
    shake();
    liesOn(snow, [high], 'after shake');
    other.remove();
    snow.set({ count: FALLING.count, growth: FALLING.growth });
    await snow.advance(2);
    liesOn(snow, [SLAB], 'once the other is removed');
    remove();
    surface.setTransform([1, 0, 0, 1, 0, 0]);
    shake();
    remove();
    await snow.advance(0.5);
    same(countOn(snow, SLAB), 0, 'the snow on a removed surface');
    snow.destroy();
    snow.add(library.path('M0 0H9V9Z')).remove();
  },

  async 'a surface has a maxDepth of its own'(library) {
    const depths = [];
    for (const maxDepth of [3, 20]) {
      const { snow } = startOnSlab(library, COVERED, { maxDepth });
      await snow.advance(0);
      depths.push(depthOn(snow, SLAB));
      for (const end of [0, 200]) snow.add(library.path('M0 0H9V9Z'), { maxDepth: end });
    }
    ok(depths[0] > 0 && depths[1] > depths[0] + 4, `depths of 3 and 20 differ: ${depths}`);
  },
};
