// The shape of settled snow: bridges, seams, icicles and heaps.
import { describe, expect, test } from 'vitest';
import { closedCollider } from '../../src/settle/closed-collider.ts';
import { Contour } from '../../src/settle/contour.ts';
import { heapOn, spriteSizeOn } from '../../src/settle/heap.ts';
import { iciclesOn } from '../../src/settle/icicles.ts';
import { openCollider } from '../../src/settle/open-collider.ts';
import { PROFILE_FLOATS } from '../../src/settle/profile.ts';
import { curve } from '../../src/shapes/makers.ts';
import { path } from '../../src/shapes/path.ts';
import { areaOn, box, boxes, depthOver, MAX_DEPTH, run, scene } from '../support/scenery.js';

const FULL = { cover: 1 };
const acrossGap = (gap, options) => scene().add(boxes([0, 0, 60, 40], [60 + gap, 0, 120 + gap, 40]), options);

describe('a bridge', () => {
  test.each([2, 4, 8, 10])('over a gap of %i px has most of the depth beside it, and sags', (gap) => {
    const surface = acrossGap(gap, FULL);
    const middle = depthOver(surface, 60 + gap / 2);
    expect(middle).toBeGreaterThan(0.6 * MAX_DEPTH);
    const { base } = surface.pile.ledges;
    expect(Math.max(...base)).toBeGreaterThan(0.08 * gap);
    expect(surface.pile.ledges.list).toHaveLength(1);
  });

  test('is missing over a gap much wider than the snow is deep, and until the snow is deep enough', () => {
    expect(depthOver(acrossGap(24, FULL), 72)).toBe(0);
    expect(depthOver(acrossGap(12, { cover: 0.3 }), 66)).toBe(0);
  });

  test('dips at its top between two mounds', () => {
    const surface = acrossGap(8, FULL);
    expect(depthOver(surface, 64)).toBeLessThan((depthOver(surface, 56) + depthOver(surface, 72)) / 2 - 0.5);
  });

  test.each([6, 10, 12, 13, 14, 16, 18])('over a gap of %i px is whole once full, or is not begun', (gap) => {
    const surface = acrossGap(gap, FULL);
    const isCovered = Array.from({ length: gap }, (_, i) => depthOver(surface, 60 + i) > 0);
    expect(new Set(isCovered)).toEqual(new Set([gap < MAX_DEPTH]));
  });

  test('does not climb out from under a roof', () => {
    const [floor, step] = [
      [0, 48, 60, 60],
      [64, 41, 120, 60],
    ];
    const bridges = (...parts) =>
      scene()
        .add(boxes(...parts), FULL)
        .pile.ledges.overhang.some(Boolean);
    expect(bridges(floor, step)).toBe(true);
    expect(bridges(floor, step, [0, 10, 61, 20])).toBe(false);
  });

  test('does not climb to a ledge that is far higher', () => {
    expect(depthOver(scene().add(boxes([0, 30, 60, 70], [64, 0, 120, 70]), FULL), 62)).toBe(0);
  });
});

test.each([4, 8, 14])('a stem %i px wide wears a cap that is nearly as deep at its ends as in its middle', (width) => {
  const surface = scene().add(box(0, 0, width, 60), FULL);
  const middle = depthOver(surface, width / 2);
  expect(middle).toBeGreaterThan(0.4 * width);
  expect(Math.min(depthOver(surface, 0), depthOver(surface, width - 1))).toBeGreaterThan(0.75 * middle);
});

test.each([0.6, 1])('at a cover of %f, the top and the hem take a step of 5 px in the outline as a slope', (cover) => {
  const { pile } = scene().add(boxes([0, 5, 100, 60], [45, 0, 52, 60]), { cover });
  const contour = new Contour(pile);
  contour.follow();
  const [{ start, end }] = pile.ledges.list;
  const edgesAt = (cell) => {
    const [bed, depth, hem] = contour.profile.subarray(cell * PROFILE_FLOATS);
    return [bed - depth, bed + hem];
  };
  for (let cell = start + 1; cell < end; cell++) {
    for (const i of [0, 1])
      expect(Math.abs(edgesAt(cell)[i] - edgesAt(cell - 1)[i]), `cell ${cell}`).toBeLessThan(5 / 3);
  }
});

describe('two surfaces', () => {
  function pair(gap) {
    const scenery = scene();
    const surfaces = [box(0, 50, 100, 90), box(100 + gap, 50, 200, 90)].map((shape) => scenery.add(shape, FULL));
    run(scenery, 0.1);
    return { scenery, surfaces, seams: () => surfaces.map(({ pile }) => pile.ledges.seams.length) };
  }

  test.each([
    [-10, 1],
    [0, 1],
    [4, 1],
    [30, 0],
  ])('that are %i px apart have %i seam', (gap, count) => {
    expect(pair(gap).seams()).toEqual([count, count]);
  });

  test('part as one moves, keep their snow, and join again once it is back and at rest', () => {
    const { scenery, surfaces, seams } = pair(0);
    const before = surfaces.map(areaOn);
    run(scenery, 0.5, 60, (time) => surfaces[1].setTransform([1, 0, 0, 1, 60 * Math.sin(2 * Math.PI * time), 0]));
    expect(seams()).toEqual([0, 0]);
    for (const i of [0, 1]) expect(areaOn(surfaces[i])).toBeGreaterThan(0.95 * before[i]);
    expect(scenery.clumps.list).toEqual([]);
    run(scenery, 0.5);
    expect(seams()).toEqual([1, 1]);
  });

  test('that move as one keep their seam, and lose it with either', () => {
    const { scenery, surfaces, seams } = pair(4);
    run(scenery, 0.5, 60, (time) => {
      for (const surface of surfaces) surface.setTransform([1, 0, 0, 1, 0, 100 * time]);
    });
    expect(seams()).toEqual([1, 1]);
    scenery.remove(surfaces[1], false);
    run(scenery, 0.1);
    expect(seams()[0]).toBe(0);
  });
});

describe('icicles', () => {
  const of = ({ pile }, longest = 30) => pile.reached.flatMap((ledge) => iciclesOn(pile, ledge, longest));

  test('hang from the underside, in uneven lengths up to the longest', () => {
    const icicles = of(scene().add(box(0, 0, 300, 20), FULL));
    const lengths = icicles.map(({ length }) => length);
    expect(icicles.length).toBeGreaterThan(10);
    expect(new Set(icicles.map(({ y }) => y))).toEqual(new Set([20]));
    expect(Math.max(...lengths)).toBeLessThanOrEqual(30);
    expect(Math.max(...lengths)).toBeGreaterThan(3 * Math.min(...lengths));
  });

  test('gather at the low point of a wire', () => {
    const wire = curve([0, 60, 140, 200].map((x, i) => [x, i % 3 ? 90 : 0]));
    const icicles = of(scene().add(openCollider(wire), FULL));
    const iceNear = (middle) => icicles.reduce((sum, { x, length }) => sum + (Math.abs(x - middle) < 30) * length, 0);
    expect(iceNear(100)).toBeGreaterThan(2 * Math.max(iceNear(30), iceNear(170)));
  });

  test('hang from no piece that is bare, such as the letter within a ring', () => {
    const logo = path('M0 0h80v80h-80zM5 5h70v70h-70zM20 30h40v8h-40z', { fillRule: 'evenodd' });
    const roots = of(scene().add(closedCollider(logo), FULL)).map(({ y }) => y);
    expect(roots).toContain(80);
    expect(roots).not.toContain(38);
  });

  test.each([0, 0.1, -0.1])('hang from the eaves of a house turned by %f, and not from its foot', (angle) => {
    const house = scene().add(closedCollider(path('M10 70l60-42 60 42h-18v50h-84v-50z')), FULL);
    house.setTransform([Math.cos(angle), Math.sin(angle), -Math.sin(angle), Math.cos(angle), 0, 0]);
    const roots = of(house).map(({ y }) => y);
    expect(roots.length).toBeGreaterThan(0);
    expect(Math.max(...roots)).toBeLessThan(60);
  });

  test('take seconds to grow under snow that has come all at once, and start anew after a shake', () => {
    const scenery = scene();
    const surface = scenery.add(box(0, 0, 100, 20), FULL);
    expect(surface.pile.frost).toBe(1);
    surface.shake(false);
    surface.pile.deposit(50, 1e4, 60);
    run(scenery, 1);
    expect(surface.pile.frost).toBeLessThan(0.2);
    run(scenery, 6);
    expect(surface.pile.frost).toBe(1);
  });

  test('stop short of what is under them, and the ground has none', () => {
    const scenery = scene();
    const upper = of(scenery.add(boxes([0, 0, 300, 10], [0, 22, 300, 200]), FULL));
    expect(upper.length).toBeGreaterThan(0);
    expect(Math.max(...upper.map(({ y, length }) => y + length))).toBeLessThan(22);
    scenery.layGround(true, 1);
    expect(of(scenery.ground)).toEqual([]);
  });
});

test('a heap has as many sprites as fill its pile, however much falls on it', () => {
  const { pile } = scene().add(box(0, 0, 400, 20), FULL);
  const heights = () => heapOn(pile, pile.ledges.list[0], 20).map(({ height }) => height);
  const full = heights();
  expect(full.length).toBeGreaterThan(80);
  expect(full.length).toBeLessThan(150);
  expect(Math.max(...full)).toBeLessThan(MAX_DEPTH);
  pile.deposit(200, 1e5, 60);
  pile.step(60, 0);
  expect(heights()).toEqual(full);
});

test('the sprites of a heap are small on a shallow pile', () => {
  const sizeOn = (maxDepth) => spriteSizeOn(scene().add(box(0, 0, 40, 20), { maxDepth }).pile, { heap: 24 });
  expect([1, 5, 14].map(sizeOn)).toEqual([8, 10, 24]);
});

describe.each([
  ['icicles', (pile, ledge) => iciclesOn(pile, ledge, 24)],
  ['heaped sprites', (pile, ledge) => heapOn(pile, ledge, 20)],
])('%s stay as they are', (_, trimOn) => {
  test.each([
    ['a neighbour leaves', ([left]) => left.setTransform([1, 0, 0, 1, -50, 0])],
    ['their surface swells', ([, right]) => right.setTransform([1.03, 0, 0, 1.03, 0, 0])],
    ['their surface tilts', ([, right]) => right.setTransform([1, 0.02, -0.02, 1, 0, 0])],
  ])('when %s', (_, change) => {
    const scenery = scene();
    const surfaces = [box(0, 0, 60, 20), box(68, 0, 700, 20)].map((shape) => scenery.add(shape, FULL));
    const chances = ({ pile } = surfaces[1]) =>
      pile.reached.flatMap((ledge) => trimOn(pile, ledge)).map(({ chance }) => chance);
    run(scenery, 0.1);
    const [before, { pile }] = [chances(), surfaces[1]];
    change(surfaces);
    run(scenery, 0.5);
    expect(surfaces[1].pile).not.toBe(pile);
    expect(before.filter((chance) => chances().includes(chance)).length).toBeGreaterThan(0.8 * before.length);
  });
});

test('the sprites that a shaken heap lets fall are those that lay in it', () => {
  const scenery = Object.assign(scene(), { trim: { icicles: 0, heap: 20 } });
  const { pile } = scenery.add(box(0, 0, 200, 20), FULL);
  const looksOf = (sprites) => sprites.map(({ chance, angle }) => [chance, angle]);
  const heaped = looksOf(heapOn(pile, pile.ledges.list[0], 20));
  scenery.shake();
  expect(scenery.clumps.list.length).toBeGreaterThan(30);
  expect(heaped).toEqual(expect.arrayContaining(looksOf(scenery.clumps.list)));
});
