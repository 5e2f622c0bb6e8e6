// The schema, and the one reading of text that the element and the links share.
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { fieldsOf } from '../../src/demo/controls/fields.ts';
import { readLink, writeLink } from '../../src/demo/share/link.ts';
import { OPTION_OF, readAttribute } from '../../src/page/element/attributes.ts';
import { DEFAULTS, GROUPS, mergeSettings, SCHEMA, SETTING_NAMES } from '../../src/settings/schema.ts';

function fromLink(name, text) {
  const { link, problems } = readLink({ search: `?${new URLSearchParams({ [name]: text })}`, hash: '' });
  if (problems.length > 0) throw new Error(`snowsettle: ${problems[0]}`);
  return link.settings[OPTION_OF.get(name)];
}

const TYPED = [
  ['wind', ' 20 ', 20],
  ['wind', '" 20 "', 20],
  ['wind', '20px', 20],
  ['wind', '-2.5 PX/S', -2.5],
  ['wind', '+.5e1', 5],
  ['count', 'AUTO', 'auto'],
  ['count', '1,000,000', 1e6],
  ['count', '20\u202f000', 20_000],
  ['count', '1e4', 10_000],
  ['count', '1.1K', 1100],
  ['count', '1.5m', 1.5e6],
  ['size', '2 6', [2, 6]],
  ['size', '2px, 6px', [2, 6]],
  ['size', '2 px 6 px', [2, 6]],
  ['size', '2px-6px', [2, 6]],
  ['size', '5e-1-6', [0.5, 6]],
  ['size', '[2,6]', [2, 6]],
  ['size', '2;6', [2, 6]],
  ['size', '3', [3, 3]],
  ['speed', '20-60', [20, 60]],
  ['speed', '20 – 60', [20, 60]],
  ['speed', '20px/s-60px/s', [20, 60]],
  ['speed', '20 to 60', [20, 60]],
  ['sway', '12px 4s', { amplitude: 12, period: 4 }],
  ['sway', '10 px 500 ms', { amplitude: 10, period: 0.5 }],
  ['sway', '5', { amplitude: 5, period: 4 }],
  ['opacity', '35%', 0.35],
  ['color', ' #FFF ', '#FFF'],
  ['color', 'fc0', '#fc0'],
  ['color', 'Gold', 'Gold'],
  ['motion-blur', '20ms', 0.02],
  ['sun', '40deg, Gold', { angle: 40, color: 'Gold' }],
  ['sun', 'rgb(255, 200, 0) -30°', { angle: -30, color: 'rgb(255, 200, 0)' }],
  ['sun', '102030', { angle: -19, color: '#102030' }],
  ['shade', 'fc0', '#fc0'],
  ['lights', 'none', []],
  ['lights', '1px, -2px, 30px;', [{ x: 1, y: -2, radius: 30 }]],
  [
    'lights',
    '1 2 3 hsl(40 90% 70%) 50%\r\n  4 5 6 2 gold',
    [
      { x: 1, y: 2, radius: 3, color: 'hsl(40 90% 70%)', intensity: 0.5 },
      { x: 4, y: 5, radius: 6, color: 'gold', intensity: 2 },
    ],
  ],
  ['max-depth', '8PX', 8],
  ['maxdepth', '8', 8],
  ['pixel-ratio', '2x', 2],
  ['ground', '', true],
  ['ground', 'ground', true],
  ['pointer', 'OFF', false],
  ['adaptive', ' False ', false],
  ['reduced-motion', 'IGNORE', 'ignore'],
  ['icicles', '12px', 12],
  ['piles', ' Sprites ', 'sprites'],
];

describe.each([
  ['an attribute', readAttribute],
  ['a link', fromLink],
])('in %s', (_, read) => {
  test.each(TYPED)('%s="%s" is read as it was meant', (name, text, value) => expect(read(name, text)).toEqual(value));

  test.each([
    ['wind', '', /wind must be a number/],
    ['wind', 'strong', /wind must be a number.* not "strong"/],
    ['wind', '20%', /wind must be a number, in px\/s/],
    ['wind', '1,5', /not "1,5"/],
    ['max-depth', '2em', /max-?depth must be a number, in px/i],
    ['opacity', '50', /opacity must be a number from 0 to 1, not 50/],
    ['count', '1.5', /count.* must be a whole number/],
    ['count', 'many', /count, unless "auto", must be a whole number, not "many"/],
    ['count', '1e9', /count.*4000000/],
    ['size', '6 2', /size must be .*smaller first/],
    ['size', '1 2 3', /size must be two numbers/],
    ['sway', '12s', /sway must be a number, in px/],
    ['color', 'whiet', /color must be a CSS colour/],
    ['lights', '1 2 3; 4 5', /lights\[1\] must be "x y radius".* not "4 5"/],
    ['lights', '1 2 3 glod', /lights\[0\].color must be a CSS colour/],
    ['sun', '1 2', /sun must be an angle and a colour/],
    ['ground', 'maybe', /ground must be "true" or "false"/],
    ['seed', '-1', /seed must be a whole number/],
  ])('%s="%s" names its cause', (name, text, message) => expect(() => read(name, text)).toThrow(message));

  test('a number survives any spacing and case', () => {
    const gap = fc.constantFrom('', ' ', '\t\n', '\u00a0');
    const unit = fc.constantFrom('', 'px', 'PX', ' px/s');
    const property = fc.property(fc.double({ min: 0, max: 5000, noNaN: true }), gap, unit, (value, space, suffix) => {
      expect(read('wind', space + value + suffix + space)).toBe(value);
    });
    fc.assert(property, { seed: 7, numRuns: 500 });
  });

  test.each(['1', ' ', '1 ', ','])('a million times "%s" is refused, briefly', (piece) => {
    for (const name of ['wind', 'size', 'count', 'sun', 'lights']) {
      expect(() => read(name, `1${piece.repeat(1e6)}x`)).toThrow(/^snowsettle: .{0,120}$/);
    }
  });
});

test.each([
  ['🍂🍁', ['🍂', '🍁']],
  [' 🍂, 🍁 ', ['🍂', '🍁']],
  ["['🍂', '🍁']", ['🍂', '🍁']],
  ['"🍂" "🍁"', ['🍂', '🍁']],
  ['❄️\u00a0👨‍👩‍👧🇰🇷', ['❄️', '👨‍👩‍👧', '🇰🇷']],
  ['Ho ho 2027 눈', ['Ho', 'ho', '2027', '눈']],
  ['<b>', ['<b>']],
  ["['Ho ho', 'x']", ['Ho ho', 'x']],
  ['ℹ️🍂', ['ℹ️', '🍂']],
  ['None', []],
  ['', []],
])('sprites="%s" is read as it was meant', (text, value) => {
  expect(readAttribute('sprites', text)).toEqual(value);
});

test('mutated text gives both readers a value that the snow takes, or an error that names the setting', () => {
  const scrap = fc.oneof(fc.constantFrom(...' ,.-+e%[]0\n', 'px', '1e999', 'NaN', '–'), fc.string({ unit: 'binary' }));
  const edits = fc.array(fc.tuple(fc.nat(12), fc.nat(2), scrap), { maxLength: 3 });
  const outcomes = { read: 0, refused: 0 };
  const property = fc.property(fc.constantFrom(...TYPED), edits, ([name, typed], changes) => {
    const text = changes.reduce((now, [at, cut, put]) => now.slice(0, at) + put + now.slice(at + cut), typed);
    const option = OPTION_OF.get(name);
    let value;
    try {
      value = readAttribute(name, text);
    } catch (error) {
      outcomes.refused++;
      expect(error.message).toMatch(new RegExp(`^snowsettle: ${name}\\b.* must be`));
      expect(() => fromLink(name, text)).toThrow(`snowsettle: ${option}`);
      return;
    }
    outcomes.read++;
    expect(mergeSettings(DEFAULTS, { [option]: value })[option]).toEqual(value);
    expect(fromLink(name, text)).toEqual(value);
  });
  fc.assert(property, { seed: 7, numRuns: 3000 });
  expect(Math.min(outcomes.read, outcomes.refused)).toBeGreaterThan(300);
});

test('the light of a scene survives a link', () => {
  const lights = [
    { x: 1, y: 2, radius: 3, intensity: 2 },
    { x: -4, y: 5.5, radius: 6, color: 'rgb(255, 0, 0)' },
  ];
  const settings = { lights, sun: { angle: -40, color: '#ffcc00' }, shade: '#102030' };
  const { link, problems } = readLink({ search: writeLink({ scene: 'tree', settings, content: {} }), hash: '' });
  expect([link.settings, problems]).toEqual([settings, []]);
});

test('every colour in a link may keep its #', () => {
  const { link } = readLink(new URL('http://localhost/?shade=#f00&sun=40,#0f0&lights=1 2 3 #00f#text=a#b'));
  const lights = [{ x: 1, y: 2, radius: 3, color: '#00f' }];
  expect(link.settings).toEqual({ shade: '#f00', sun: { angle: 40, color: '#0f0' }, lights });
  expect(link.content.text).toBe('a#b');
});

test('one text of GLSL serves as each hook that it defines', () => {
  const text =
    '// vec4 pileColor(\nvec2 motion (Flake f, vec2 v) { return v; }\nvec4\nflakeColor(Flake f, vec4 c) { return c; }';
  expect(readAttribute('shaders', text)).toEqual({ motion: text, flakeColor: text });
  expect(() => readAttribute('shaders', 'snow.glsl')).toThrow('shaders must be GLSL that defines motion or');
});

test.each(['u_a: 2; u_B: 0.5 -1', ' u_a=2\r\nu_B = [0.5, -1];'])('uniforms=%j is read as it was meant', (text) => {
  expect(readAttribute('uniforms', text)).toEqual({ u_a: 2, u_B: [0.5, -1] });
});

test('every setting has an attribute', () => {
  expect(SETTING_NAMES.filter((name) => ![...OPTION_OF.values()].includes(name))).toEqual([]);
  expect(readAttribute('z-index', '-1')).toBe(-1);
});

test('every setting has a control, and every end of a slider is allowed', () => {
  const settings = { ...DEFAULTS, sprites: 'crystals' };
  // These two have the shader scene's editor and sliders, which its own tests work.
  const controlled = new Set(['shaders', 'uniforms']);
  for (const { read, write, params } of GROUPS.flatMap(fieldsOf)) {
    for (const name of Object.keys(write(read(settings, 100), settings, 100))) controlled.add(name);
    if (params?.min === undefined) continue;
    for (const end of [params.min, params.max]) mergeSettings(DEFAULTS, write(end, settings, 100));
  }
  expect(controlled).toEqual(new Set(SETTING_NAMES));
});

test.each(SETTING_NAMES)('the default of %s passes its own check', (name) => {
  expect(SCHEMA[name].kind.check(name, SCHEMA[name].default)).toEqual(DEFAULTS[name]);
});

test.each([
  [{ size: 3 }, { size: [3, 3] }],
  [{ speed: 0 }, { speed: [0, 0] }],
  [{ sway: { amplitude: 5 } }, { sway: { amplitude: 5, period: 7 } }],
  [{ sway: { amplitude: undefined, period: 2 } }, { sway: { amplitude: 9, period: 2 } }],
  [{ sway: 0 }, { sway: { amplitude: 0, period: 7 } }],
])('%j is short for %j', (given, meant) => {
  const current = mergeSettings(DEFAULTS, { sway: { amplitude: 9, period: 7 } });
  expect(mergeSettings(current, given)).toEqual({ ...current, ...meant });
});
