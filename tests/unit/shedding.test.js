// What piles let go of, and where that goes.
import { describe, expect, test } from 'vitest';
import { MOST_CLUMPS } from '../../src/settle/clumps.ts';
import { openCollider } from '../../src/settle/open-collider.ts';
import { curve } from '../../src/shapes/makers.ts';
import { areaOn, box, run, scene } from '../support/scenery.js';

const FULL = { cover: 1 };
const kindsIn = ({ clumps }) => new Set(clumps.list.map(({ kind }) => kind));
const longestIn = ({ clumps }) => Math.max(...clumps.list.map(({ kind, length }) => (kind === 'slab' ? length : 0)));

describe('shaken snow', () => {
  test('leaves in a few slabs that hold all of it, and they break into powder', () => {
    const scenery = scene();
    const surface = scenery.add(box(300, 30, 500, 50), FULL);
    const area = areaOn(surface);
    surface.shake();
    expect(kindsIn(scenery)).toEqual(new Set(['slab']));
    expect(scenery.clumps.list.length).toBeLessThan(10);
    expect(scenery.clumps.list.reduce((sum, clump) => sum + clump.area, 0) / area).toBeCloseTo(1, 2);
    const longest = longestIn(scenery);
    run(scenery, 1);
    expect(kindsIn(scenery)).toContain('powder');
    expect(longestIn(scenery)).toBeLessThan(longest / 2);
    run(scenery, 5);
    expect([scenery.clumps.list.length, areaOn(surface)]).toEqual([0, 0]);
  });

  test('falls in lumps and not in sticks, when it lay thin on a slope', () => {
    const scenery = scene();
    scenery.add(openCollider(curve([0, 100, 200, 300].map((x) => [200 + x, 30 + x]))), { cover: 0.4 }).shake();
    const slenderness = scenery.clumps.list.map(({ length, thickness }) => length / thickness);
    expect(slenderness.length).toBeGreaterThan(10);
    expect(Math.max(...slenderness)).toBeLessThan(2.2);
  });

  const WIRE = openCollider(curve([200, 330, 470, 600].map((x) => [x, 250])));
  describe.each([
    ['a closed shape', box(200, 250, 600, 252)],
    ['a wire', WIRE],
  ])('lands on %s below', (_, lower) => {
    test.each([10, 60, 144])('at %i frames a second', (hertz) => {
      const scenery = scene();
      const upper = scenery.add(box(350, 30, 450, 50), { cover: 0.25 });
      const [below, beside] = [lower, box(650, 250, 750, 260)].map((shape) => scenery.add(shape, {}));
      const area = areaOn(upper);
      upper.shake();
      run(scenery, 4, hertz);
      expect(areaOn(below) / area).toBeGreaterThan(0.8);
      expect(areaOn(below) / area).toBeLessThan(1.1);
      expect(areaOn(beside)).toBe(0);
    });
  });

  test('adds to the ground, which a shake leaves alone', () => {
    const scenery = scene();
    scenery.layGround(true, 0.3);
    scenery.add(box(300, 400, 500, 420), FULL);
    const drifts = areaOn(scenery.ground);
    scenery.shake();
    expect(areaOn(scenery.ground)).toBe(drifts);
    run(scenery, 4);
    expect(areaOn(scenery.ground)).toBeGreaterThan(drifts + 500);
  });

  test.each([
    [{ icicles: 20, heap: 0 }, ['slab', 'icicle']],
    [{ icicles: 0, heap: 20 }, ['sprite']],
  ])('with %j falls as %j', (trim, kinds) => {
    const scenery = Object.assign(scene(), { trim });
    scenery.add(box(300, 30, 500, 50), FULL).shake();
    expect(kindsIn(scenery)).toEqual(new Set(kinds));
  });

  test('never outgrows its pool', () => {
    const scenery = scene();
    for (let y = 20; y < 400; y += 10) scenery.add(box(0, y, 800, y + 3), { cover: 1, maxDepth: 4 });
    scenery.shake();
    expect(scenery.clumps.list).toHaveLength(MOST_CLUMPS);
    run(scenery, 1, 20, () => expect(scenery.clumps.list.length).toBeLessThanOrEqual(MOST_CLUMPS));
  });
});

describe.each([10, 30, 60, 144])('at %i frames a second, a loose surface', (hertz) => {
  const shift = (x, y = 0) => [1, 0, 0, 1, x, y];

  function keptThrough(move, loose = true) {
    const scenery = scene();
    const surface = scenery.add(box(300, 100, 400, 120), { cover: 1, loose });
    const area = areaOn(surface);
    run(scenery, 0.2, hertz);
    run(scenery, 2, hertz, (time) => surface.setTransform(move(time, scenery)));
    return Math.round((100 * areaOn(surface)) / area);
  }

  test.each([
    ['a start at 120 px/s', (time) => shift(120 * time)],
    ['a gentle swing', (time) => shift(30 * Math.sin(3 * time))],
    ['a smooth start to a great speed', (time) => shift(250 * time * time)],
    ['a jitter of a pixel', (time) => shift(Math.round(time * hertz) % 2)],
    [
      'a scroll that it is pinned in',
      (time, scenery) => {
        scenery.setView({ ...scenery.view, y: 2000 * time });
        return shift(0, 2000 * time);
      },
    ],
  ])('keeps its snow through %s', (_, move) => {
    expect(keptThrough(move)).toBe(100);
  });

  test.each([
    ['a start at 170 px/s', (time) => shift(170 * time)],
    ['a sudden stop', (time) => shift(300 * Math.min(time, 0.8) ** 2)],
    ['a hard rattle', (time) => shift(20 * Math.sin(20 * time))],
  ])('throws its snow in %s, where any other keeps it', (_, move) => {
    expect([keptThrough(move), keptThrough(move, false)]).toEqual([0, 100]);
  });
});
