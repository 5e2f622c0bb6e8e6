import fc from 'fast-check';
import { beforeEach, describe, expect, test, vi } from 'vitest';
import '../../src/element.ts';
import { OPTION_OF, readAttribute } from '../../src/page/element/attributes.ts';
import { snowOn } from '../../src/page/snow-on.ts';
import { DEFAULTS, mergeSettings, SETTING_NAMES } from '../../src/settings/schema.ts';
import { WAIT } from '../support/frames.js';

vi.mock('../../src/page/snow-on.ts', { spy: true });

const TYPED = [
  ['wind', ' 20 ', 20],
  ['wind', '20px', 20],
  ['wind', '-2.5 PX/S', -2.5],
  ['wind', '+.5e1', 5],
  ['count', 'AUTO', 'auto'],
  ['count', '20,000', 20_000],
  ['count', '1e4', 10_000],
  ['size', '2 6', [2, 6]],
  ['size', '2px, 6px', [2, 6]],
  ['size', '2 px 6 px', [2, 6]],
  ['size', '[2,6]', [2, 6]],
  ['size', '3', [3, 3]],
  ['speed', '20-60', [20, 60]],
  ['speed', '20 to 60', [20, 60]],
  ['sway', '12px 4s', { amplitude: 12, period: 4 }],
  ['opacity', '50%', 0.5],
  ['color', ' #FFF ', '#FFF'],
  ['max-depth', '8PX', 8],
  ['maxdepth', '8', 8],
  ['ground', '', true],
  ['ground', 'ground', true],
  ['adaptive', ' False ', false],
  ['reduced-motion', 'IGNORE', 'ignore'],
  ['z-index', '-1', -1],
];

describe('attributes', () => {
  test.each(TYPED)('%s="%s"', (name, text, value) => expect(readAttribute(name, text)).toEqual(value));

  test.each([
    ['wind', '', /wind must be a number/],
    ['wind', 'strong', /wind must be a number.* not "strong"/],
    ['wind', '20%', /wind must be a number, in px\/s/],
    ['wind', '1,5', /not "1,5"/],
    ['max-depth', '2em', /max-depth must be a number, in px/],
    ['opacity', '50', /opacity must be a number from 0 to 1, not 50/],
    ['count', '1.5', /count.* must be a whole number/],
    ['size', '6 2', /size must be .*smaller first/],
    ['size', '1 2 3', /size must be two numbers/],
    ['sway', '12', /sway must be two numbers/],
    ['color', 'whiet', /color must be/],
    ['ground', 'maybe', /ground must be "true" or "false"/],
  ])('%s="%s" names its cause', (name, text, message) => expect(() => readAttribute(name, text)).toThrow(message));

  test('there is one for every setting that text can express', () => {
    expect(SETTING_NAMES.filter((name) => ![...OPTION_OF.values()].includes(name))).toEqual(['sprites']);
  });

  test('mutated text gives a value that the snow takes, or an error that names the attribute', () => {
    const scrap = fc.oneof(
      fc.constantFrom(...' ,.-+e%[]0\n', 'px', '1e999', 'NaN', '–'),
      fc.string({ unit: 'binary' }),
    );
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
        expect(error.message).toMatch(new RegExp(`^snowsettle: (${name}|${option})\\b.* must be`));
        return;
      }
      outcomes.read++;
      if (option in DEFAULTS) expect(mergeSettings(DEFAULTS, { [option]: value })[option]).toEqual(value);
      else expect(Number.isInteger(value)).toBe(true);
    });
    fc.assert(property, { seed: 7, numRuns: 3000 });
    expect(Math.min(outcomes.read, outcomes.refused)).toBeGreaterThan(300);
  });

  test('a number survives any spacing and case', () => {
    const gap = fc.constantFrom('', ' ', '\t\n', '\u00a0');
    const unit = fc.constantFrom('', 'px', 'PX', ' px/s');
    const property = fc.property(fc.double({ min: 0, max: 5000, noNaN: true }), gap, unit, (value, space, suffix) => {
      expect(readAttribute('wind', space + value + suffix + space)).toBe(value);
    });
    fc.assert(property, { seed: 7, numRuns: 500 });
  });

  test.each(['1', ' ', '1 ', ','])('a million times "%s" is refused, briefly', (piece) => {
    for (const name of ['wind', 'size', 'count']) {
      expect(() => readAttribute(name, `1${piece.repeat(1e6)}x`)).toThrow(/^snowsettle: .{0,120}$/);
    }
  });
});

describe('<snow-settle>', () => {
  const latest = () => snowOn.mock.results.at(-1).value;
  const canvases = () => document.querySelectorAll('canvas').length;
  let main;
  let warn;
  beforeEach(() => {
    snowOn.mockClear();
    warn = vi.spyOn(console, 'warn').mockImplementation(() => {});
    main = document.body.appendChild(document.createElement('main'));
    return () => {
      main.remove();
      warn.mockRestore();
    };
  });

  async function mount(attributes) {
    main.innerHTML = `<div style="display:inline-flex;gap:50px"><h1>Sale</h1>
      <snow-settle autoplay="false" pixel-ratio=".25" ${attributes}></snow-settle></div><p><button>Buy</button>`;
    await Promise.resolve();
    return main.querySelector('snow-settle');
  }

  test('snows on its targets, takes no room, and cleans up', async () => {
    const element = await mount('on="h1" WIND=" 20 " maxDepth="3px"');
    await latest().ready;
    expect(latest().settled().length).toBeGreaterThan(100);
    expect(latest().settings).toMatchObject({ wind: 20, maxDepth: 3, cover: 0.6 });
    expect(element.parentNode.offsetWidth).toBe(main.querySelector('h1').offsetWidth);
    element.remove();
    await Promise.resolve();
    expect([canvases(), warn.mock.calls]).toEqual([0, []]);
  });

  test('settings are live, a bad one keeps the last, and moving it restarts nothing', async () => {
    const element = await mount('on="h1" cover="1"');
    element.setAttribute('wind', '30');
    element.setAttribute('wind', 'gale');
    element.removeAttribute('cover');
    element.removeAttribute('autoplay');
    main.append(element);
    await vi.waitUntil(() => latest().stats().time > 0, WAIT);
    expect(latest().settings).toMatchObject({ wind: 30, cover: 0.6 });
    expect(warn.mock.calls).toEqual([[expect.stringMatching(/wind must be .* not "gale"/)]]);
    expect([snowOn.mock.calls.length, canvases()]).toEqual([1, 1]);
  });

  test('a new selector moves the snow, and an invalid one leaves it', async () => {
    const element = await mount('on="h1" wind="5"');
    element.setAttribute('on', 'button');
    element.setAttribute('seed', '3');
    await Promise.resolve();
    element.setAttribute('on', 'h1,,');
    await latest().ready;
    const ys = latest()
      .settled()
      .filter((_, i) => i % 3 === 1);
    expect(Math.abs(Math.min(...ys) - main.querySelector('button').getBoundingClientRect().top)).toBeLessThan(6);
    expect([snowOn.mock.calls.length, canvases(), latest().settings.wind]).toEqual([2, 1, 5]);
    expect(warn.mock.calls).toEqual([[expect.stringMatching(/on must be a valid CSS selector/)]]);
  });

  test('without targets it only snows, and a misspelt attribute is named', async () => {
    await mount('wnid="3" id="a" class="b" data-c _ngcontent-d tabindex="-1"');
    await latest().ready;
    expect([canvases(), latest().settled().length]).toEqual([1, 0]);
    expect(warn.mock.calls).toEqual([
      [expect.stringMatching(/"wnid" is unknown in <snow-settle>; did you mean "wind"/)],
    ]);
  });
});
