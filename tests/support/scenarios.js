// How the scenarios in ./app are judged, in every browser.
import { expect } from 'vitest';

/** The default `maxDepth`, and the slack that a grain's scatter is allowed. */
export const DEPTH = 14;
export const SLACK = 4;

const sag = Array.from({ length: 241 }, (_, i) => [180 + i / 2, 100 + 240 * (i / 240) * (1 - i / 240)]);

export const restsOn = ({ left, right, top }, [x, y]) =>
  x >= left - SLACK && x <= right + SLACK && y >= top - DEPTH - SLACK && y <= top + SLACK;

const onBar = (grain) => restsOn({ left: 20, right: 140, top: 150 }, grain);
const onCurve = (grain) => sag.some(([x, y]) => restsOn({ left: x, right: x, top: y }, grain));

/** Snow lies on the bar and on the sagging curve, and nowhere else. */
export function expectPiles({ grains, faults }) {
  expect(faults).toEqual([]);
  expect(grains.filter(onBar).length).toBeGreaterThan(10);
  expect(grains.filter(onCurve).length).toBeGreaterThan(5);
  expect(grains.filter((grain) => !onBar(grain) && !onCurve(grain))).toEqual([]);
}

export function expectSettled(result) {
  expectPiles(result);
  expect(result.cover).toBeGreaterThanOrEqual(0.95);
}
