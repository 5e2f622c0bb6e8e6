// A server that renders pages imports every entry, with no DOM and no bundler.
import assert from 'node:assert/strict';
import { createSnow, curve, path, polygon, star, toPath2D } from 'snowsettle';
import 'snowsettle/element';
import { silhouette, snowOn } from 'snowsettle/page';

for (const [name, value] of Object.entries({ createSnow, curve, path, polygon, star, toPath2D, silhouette, snowOn })) {
  assert.equal(typeof value, 'function', name);
}
assert.equal(star({ x: 0, y: 0, radius: 10 }).kind, 'closed');
assert.equal(path('M0 0Q5 9 10 0', { width: 2 }).kind, 'open');
console.log('done');
