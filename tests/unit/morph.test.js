// Snow on an outline that changes.
import { expect, test } from 'vitest';
import { closedCollider } from '../../src/settle/closed-collider.ts';
import { openCollider } from '../../src/settle/open-collider.ts';
import { curve, polygon } from '../../src/shapes/makers.ts';
import { areaOn, box, boxes, depthOver, run, scene } from '../support/scenery.js';

const along = (yAt) => Array.from({ length: 61 }, (_, i) => [100 + 10 * i, yAt(Math.sin((Math.PI * i) / 60) ** 2)]);
const hill = (height) => closedCollider(polygon([...along((rise) => 560 - height * rise), [700, 600], [100, 600]]));
const rope = (sag) => openCollider(curve(along((rise) => 100 + sag * rise)));
const swing = (seconds) => Math.sin((Math.PI * seconds) / 2);

function snowedOn(collider, cover = 0.6) {
  const scenery = scene();
  const surface = scenery.add(collider, { cover });
  run(scenery, 0.1);
  return { scenery, surface, before: areaOn(surface) };
}

const MOTIONS = {
  'a hill that swells': (share) => hill(60 + 100 * share),
  'a hill that grows too steep for snow': (share) => hill(60 + 480 * share),
  'a rope that sags': (share) => rope(20 + 120 * share),
  'a box that slides': (share) => box(100 + 311 * share, 300 - 97 * share, 300 + 311 * share, 400),
  'a box that widens': (share) => box(300 - 150 * share, 300, 500 + 130 * share, 400),
  'a box that narrows': (share) => box(300 + 60 * share, 300, 500 - 50 * share, 400),
};

test.each(Object.keys(MOTIONS))('%s has its snow again when it is back, in small steps or in one', (name) => {
  for (const hertz of [60, 1]) {
    const { scenery, surface, before } = snowedOn(MOTIONS[name](0));
    run(scenery, 2, hertz, (seconds) => {
      surface.setShape(MOTIONS[name](swing(seconds)));
      expect(areaOn(surface)).toBeGreaterThan(0.25 * before);
    });
    expect(Math.abs(areaOn(surface) / before - 1)).toBeLessThan(0.15);
  }
});

test('a pile grows as fast while its outline changes in every frame', () => {
  const [still, moving] = [0, 1].map((moves) => {
    const { scenery, surface } = snowedOn(hill(60), 0);
    run(scenery, 2, 60, (seconds) => {
      scenery.loadEvenly(3 / 60);
      if (moves) surface.setShape(hill(60 + 40 * swing(seconds)));
    });
    return areaOn(surface);
  });
  expect(still).toBeGreaterThan(1000);
  expect(moving / still).toBeCloseTo(1, 1);
});

test('what has not moved keeps its own snow, and what has just appeared has none', () => {
  const house = [300, 400, 500, 600];
  const { scenery, surface } = snowedOn(boxes(house));
  for (let cell = 0; cell < 100; cell++) surface.pile.place(cell, 0);
  const before = areaOn(surface);
  run(scenery, 1, 60, (seconds) =>
    surface.setShape(boxes(house, [700 - 600 * seconds, 100, 740 - 600 * seconds, 110])),
  );
  expect(depthOver(surface, 120)).toBe(0);
  expect(depthOver(surface, 380)).toBe(0);
  expect(depthOver(surface, 420)).toBeGreaterThan(4);
  expect(areaOn(surface) / before).toBeCloseTo(1, 1);
});
