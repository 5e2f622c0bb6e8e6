import { describe, expect, test } from 'vitest';
import { path, polygon } from '../../src/index.ts';
import { hasCorpus, listCorpus, readCorpus } from '../support/corpus.js';
import { HURRIED } from '../support/measure.js';
import { expectSettledOn, maskOfPath } from '../support/oracle.js';
import { stage } from '../support/stage.js';
import { sweep } from '../support/tiers.js';

const SIZE = { width: 400, height: 300 };
const MARGIN = 25;

/** Where the path data of the conformance files goes wrong, which is their point. */
const MALFORMED = {
  'shapes-path--A.svg': 0,
  'shapes-path--empty.svg': 0,
  'shapes-path--invalid-data-in-L.svg': 23,
  'shapes-path--missing-coordinate-in-L.svg': 23,
  'shapes-path--negative-sweep-flag-value.svg': 28,
  'shapes-path--no-commawsp-before-arc-flags.svg': 30,
  'shapes-path--out-of-range-large-arc-flag-value.svg': 24,
};

function fitting({ x, y, width, height }) {
  const scale = Math.min((SIZE.width - 2 * MARGIN) / width, (SIZE.height - 2 * MARGIN) / height, 1000);
  return [scale, 0, 0, scale, SIZE.width / 2 - scale * (x + width / 2), SIZE.height / 2 - scale * (y + height / 2)];
}

/** The browser's own box around path data. */
function boxOf(d) {
  const [svg, element] = ['svg', 'path'].map((name) => document.createElementNS('http://www.w3.org/2000/svg', name));
  element.setAttribute('d', d);
  document.body.appendChild(svg).append(element);
  const box = element.getBBox();
  svg.remove();
  return box;
}

/** Lets it snow on each shape in turn, and judges it by the browser's drawing of the same outline. */
async function expectSnowOn(cases) {
  const { snow, piles, errors } = stage({ ...SIZE, ...HURRIED });
  for (const { shape, d, options, matrix } of cases) {
    const surface = snow.add(shape);
    if (matrix) surface.setTransform(matrix);
    await snow.advance(6);
    const mask = maskOfPath(SIZE, new Path2D(d), { ...options, matrix });
    expectSettledOn(mask, {
      settled: snow.settled(),
      pixels: await piles(),
      name: JSON.stringify(options) + d.slice(0, 30),
    });
    snow.clear();
    surface.remove();
  }
  expect(errors).toEqual([]);
}

async function pathDataIn(file) {
  const text = await readCorpus(file);
  const paths = new DOMParser().parseFromString(text, 'image/svg+xml').querySelectorAll('path[d]');
  return Array.from(paths, (element) => element.getAttribute('d'));
}

const polygons = await listCorpus('polygons');
const pictures = [];
for (const folder of ['svg/wild', 'svg/conformance']) {
  for (const name of await listCorpus(folder)) {
    const data = await pathDataIn(`${folder}/${name}`);
    if (data.length > 0) pictures.push([name, data]);
  }
}
const wellFormed = pictures.filter(([name]) => !(name in MALFORMED));

describe.skipIf(!hasCorpus)('the corpus', () => {
  test('is all there', () => {
    expect(polygons.length).toBeGreaterThanOrEqual(12);
    expect(pictures.length).toBeGreaterThanOrEqual(130);
  });

  sweep(
    test,
    polygons,
    (_, index) => index % 16 === 0,
  )('snow settles on %s, under both fill rules', async (name) => {
    const given = JSON.parse(await readCorpus(`polygons/${name}`));
    const dataOf = (rings) => rings.map((ring) => `M${ring.join(' ')}Z`).join('');
    const [scale, , , , x, y] = fitting(boxOf(dataOf(given)));
    const rings = given.map((ring) => ring.map((point) => [scale * point[0] + x, scale * point[1] + y]));
    const caseOf = (options) => ({ shape: polygon(rings, options), d: dataOf(rings), options });
    await expectSnowOn([{ fillRule: 'nonzero' }, { fillRule: 'evenodd' }].map(caseOf));
  });

  sweep(
    test,
    wellFormed,
    (_, index) => index % 16 === 0,
  )('snow settles on the path data of %s, filled and stroked', async (_, data) => {
    // One shape for the file. Each path starts from the origin, as it does alone.
    const d = data.map((each) => each.replace(/^\s*m/, 'M0 0m')).join('');
    const matrix = fitting(boxOf(d));
    const caseOf = (options) => ({ shape: path(d, options), d, options, matrix });
    await expectSnowOn([{ fillRule: 'nonzero' }, { width: 4 / matrix[0] }].map(caseOf));
  });

  test.each(Object.entries(MALFORMED))('%s is refused with the position', (name, position) => {
    const [, data] = pictures.find(([other]) => other === name);
    expect(() => data.map((d) => path(d))).toThrow(`at position ${position},`);
  });
});
