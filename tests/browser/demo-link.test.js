import fc from 'fast-check';
import { expect, test } from 'vitest';
import { toSettings } from '../../src/demo/settings.ts';
import { literal } from '../../src/demo/share/code.ts';
import { readLink, SCENE_NAMES, writeLink } from '../../src/demo/share/link.ts';
import { toShape } from '../../src/demo/sketchpad/strokes.ts';
import { DEFAULTS, mergeSettings } from '../../src/settings/schema.ts';
import { LINK_V1 } from '../fixtures/link-v1.js';
import { TYPED_LINKS_V1 } from '../fixtures/typed-links-v1.js';

const read = (query) => readLink(new URL(query, 'https://example.com/'));
const SEEDED = { seed: 7, numRuns: 400 };

test('a link stored from format 1 reads as it did', () => {
  expect(read(LINK_V1.query)).toEqual({ link: LINK_V1.link, problems: [] });
  expect(writeLink(LINK_V1.link)).toBe(LINK_V1.query);
});

test.each(Object.entries(TYPED_LINKS_V1))('so does one that was typed: %s', (_, { query, scene, settings, names }) => {
  const problems = names ? [expect.stringMatching(names)] : [];
  expect(read(query)).toMatchObject({ link: { scene, autoplay: false, settings }, problems });
});

test.each([
  ['WIND=+20 PX/S', { wind: 20 }],
  ['max-depth=8PX', { maxDepth: 8 }],
  ['ground&pointer=OFF', { ground: true, pointer: false }],
  ['color=#FC0&wind=3', { color: '#FC0', wind: 3 }],
  ['color=Gold&utm_source=mail&fbclid=1', { color: 'Gold' }],
])('?%s is read as it was meant', (query, settings) => {
  expect(read(`?${query}`)).toMatchObject({ link: { settings }, problems: [] });
});

test.each([
  ['wind=fast', /wind must be a number.*"fast"/],
  ['wnd=20', /did you mean "wind"/],
  ['count=1e9', /count.*4000000/],
  ['scene=forest', /scene must be "tree" or/],
  ['seed=-1', /seed must be a whole number/],
  ['segments=1', /segments must be a whole number from 2 to 24/],
  ['__proto__=1', /unknown/],
  [`text=${'x'.repeat(81)}`, /text must be at most 80/],
  ['text=%EB%88', /text is damaged/],
  [`drawing=c${'AAAA____'.repeat(9)}.1`, /too much line/],
  [`drawing=${'cgAgAhAhA.'.repeat(101)}101`, /too many strokes/],
  [`motion=${'x'.repeat(8001)}`, /a link holds 8,000 characters of code/],
  ['shaders=vec2 motion()', /"shaders" is unknown/],
  ['uniforms=u_a', /uniforms must be names with numbers/],
  ['drawing=cbUc4.1', /stroke 1 of the drawing is damaged/],
])('?%s names its cause, and the rest of the link holds', (query, cause) => {
  const { link, problems } = read(`?melt=2&${query}`);
  expect(problems).toEqual([expect.stringMatching(cause)]);
  expect(link).toEqual({ scene: 'tree', autoplay: true, settings: { melt: 2 }, content: {} });
});

test.each([
  ['2', /newer format \(2\)/],
  ['x', /format, "x", is unknown/],
])('format %s falls back to the scene’s defaults', (version, cause) => {
  const { link, problems } = read(LINK_V1.query.replace('v=1', `v=${version}`));
  expect(problems).toEqual([expect.stringMatching(cause)]);
  expect(link).toEqual({ scene: 'draw', autoplay: true, settings: {}, content: {} });
});

test('a link cut anywhere in its drawing is noticed', () => {
  const { query } = LINK_V1;
  for (let end = query.indexOf('drawing=') + 1; end < query.length; end++) {
    expect(read(query.slice(0, end)).problems, query.slice(end)).toHaveLength(1);
  }
});

const anyText = fc.string({ unit: 'binary', maxLength: 40 }).filter((text) => !text.includes('\ufffd'));
const coordinate = fc.integer({ min: -2047, max: 2047 });
const anyStroke = fc.record({
  closed: fc.boolean(),
  points: fc.array(fc.tuple(coordinate, coordinate), { minLength: 3, maxLength: 4 }),
});

test('any text, drawing and wind come back from a link unchanged', () => {
  const anyLink = fc.record({
    scene: fc.constantFrom(...SCENE_NAMES),
    seed: fc.nat(),
    autoplay: fc.constant(true),
    settings: fc.record({ wind: fc.double({ min: -5000, max: 5000, noNaN: true }).map((wind) => wind + 0) }),
    content: fc.record({ text: anyText, drawing: fc.array(anyStroke, { maxLength: 3 }) }),
  });
  fc.assert(
    fc.property(anyLink, (link) => {
      expect(read(writeLink(link))).toEqual({ link, problems: [] });
    }),
    SEEDED,
  );
});

test('any code comes back from a link unchanged, as content and never as a setting', () => {
  const anyCode = anyText.filter((text) => !text.includes('\r'));
  fc.assert(
    fc.property(anyCode, anyCode, (motion, flakeColor) => {
      const content = { shaders: { motion, flakeColor }, uniforms: { u_a: -1.5, u_b: [0, 1e-9] } };
      const link = { scene: 'shader', autoplay: true, settings: {}, content };
      expect(read(writeLink(link))).toEqual({ link, problems: [] });
    }),
    SEEDED,
  );
});

test('a mutated link never throws, and yields only what the library accepts', () => {
  const piece = fc.oneof(fc.constantFrom('', '&', '=', '#', '%', '.', ',', '-', 'e9', 'NaN', '"', ' '), anyText);
  const edit = fc.tuple(fc.integer({ min: 1, max: LINK_V1.query.length }), fc.nat(12), piece);
  let complaints = 0;
  fc.assert(
    fc.property(fc.array(edit, { minLength: 1, maxLength: 6 }), (edits) => {
      const query = edits.reduce(
        (text, [at, cut, put]) => text.slice(0, at) + put + text.slice(at + cut),
        LINK_V1.query,
      );
      const { link, problems } = read(query);
      expect(SCENE_NAMES).toContain(link.scene);
      mergeSettings(DEFAULTS, toSettings(link.settings));
      link.content.drawing?.forEach(toShape);
      for (const problem of problems) expect(problem).toMatch(/must be|unknown|damaged|cut short|newer/);
      complaints += problems.length;
    }),
    SEEDED,
  );
  expect(complaints).toBeGreaterThan(SEEDED.numRuns);
});

test('any text in copied code is a string that cannot end its script element', () => {
  fc.assert(
    fc.property(fc.array(fc.oneof(anyText, fc.constantFrom('</script>', '<!--', '\\', '"', '\u2028'))), (parts) => {
      const code = literal(parts.join(''));
      expect(JSON.parse(code)).toBe(parts.join(''));
      expect(code).not.toMatch(/[<\n\u2028]/);
    }),
    SEEDED,
  );
});
