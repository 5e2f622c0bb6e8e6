import { expect, test } from 'vitest';
import { path, star } from '../../src/index.ts';
import { closedCollider } from '../../src/settle/closed-collider.ts';
import { CORNER_FLOATS, trianglesOf } from '../../src/settle/slabs.ts';
import { cutIntoSpans } from '../../src/settle/spans.ts';

const spansOf = (shape) => cutIntoSpans(closedCollider(shape), [1, 0, 0, 1, 0, 0]);

/** Each slab as the x, top and bottom of its left and its right side. */
function slabsOf(spans) {
  const corners = trianglesOf(spans);
  return Array.from({ length: corners.length / CORNER_FLOATS / 6 }, (_, slab) => {
    const value = (corner, part) => corners[(6 * slab + corner) * CORNER_FLOATS + part];
    return [
      [0, 1],
      [2, 5],
    ].map(([top, bottom]) => ({ x: value(top, 0), top: value(top, 1), bottom: value(bottom, 1) }));
  });
}

test('a box is one slab, however wide', () => {
  expect(slabsOf(spansOf(path('M0 0h9000v50H0z')))).toEqual([[0, 9000].map((x) => ({ x, top: 0, bottom: 50 }))]);
});

test.each([
  ['a star', star({ x: 0, y: 0, radius: 200 })],
  ['a ring', path('M0 99a99 99 0 1 0 0-1zM50 99a49 49 0 1 0 0-1z', { fillRule: 'evenodd' })],
])('the slabs of %s are its spans, to within half a pixel', (_, shape) => {
  const spans = spansOf(shape);
  const slabs = slabsOf(spans);
  expect(slabs.length).toBeLessThan(spans.top.length / 3);
  for (let column = 0; column < spans.width; column++) {
    const x = column + 0.5;
    const cuts = slabs
      .filter(([left, right]) => left.x < x && x < right.x)
      .map(([left, right]) =>
        ['top', 'bottom'].map((edge) => left[edge] + ((right[edge] - left[edge]) * (x - left.x)) / (right.x - left.x)),
      )
      .sort((a, b) => a[0] - b[0]);
    const range = [spans.first[column], spans.first[column + 1]];
    const bottoms = spans.bottom.slice(...range);
    const wanted = spans.top.slice(...range).map((top, i) => [expect.closeTo(top, 0), expect.closeTo(bottoms[i], 0)]);
    expect(cuts).toEqual(wanted);
  }
});
