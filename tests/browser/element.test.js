import { beforeEach, describe, expect, test, vi } from 'vitest';
import '../../src/element.ts';
import { handleOn } from '../../src/page/handle.ts';
import { checkPageOptions } from '../../src/page/options.ts';
import { WAIT } from '../support/frames.js';

vi.mock('../../src/page/handle.ts', { spy: true });
vi.mock('../../src/page/options.ts', { spy: true });

const SWITCH = ['', 'true', 'false', 'yes', 'no', 'on', 'off', '1', '0', ' TRUE '];
const SHARE = ['0', '1', '0.5', '.5', '50%', ' 50 % ', '5e-1'];
const RATE = ['0', '2', '2.', '+2.5', '2px', '2 PX/S', '1000'];
const DEPTH = ['0', '200', '8px', ' 8.5 PX '];
const PAIR = ['2 6', '2,6', '2, 6', '2;6', '2-6', '2 - 6', '2–6', '2 to 6', '[2, 6]'];
const RATIO = ['0.1', '1', '1.5', 'auto', ' AUTO '];
const MOTION = ['still', 'ignore', ' Ignore '];
const Z_INDEX = ['0', '-1', '+5', '2147483647', '-2147483647'];

/** Attributes in each spelling, with each form of value that they take. */
const FORMS = {
  on: ['.left', ' .left, .right ', 'body > div:not(.left)', '', ' '],
  count: ['0', '50', '1e2', '1,000', '1 000', '1_000', 'auto', ' Auto '],
  adaptive: [...SWITCH, 'adaptive'],
  size: [...PAIR, '2px 6px', '2px-6px', '.5 1.5', '3', '3px'],
  speed: ['20 60', '20-60', '20px/s 60px/s', '20px/s-60px/s', '20 px 60 px', '[20,60]', '40', '0 5000'],
  sway: ['12 4', '12px 4s', '12, 4', '[12, 4]', '12PX 4S', '0 0.1', '1000 1000'],
  wind: ['20', '-20', '+20', '20px', '20px/s', ' 20 px/s ', '2e1', '-5000', '5000'],
  gusts: SHARE,
  color: ['#def', '#DDEEFF', ' white ', 'rgb(200 220 255 / 50%)', 'hsl(200, 50%, 90%)'],
  opacity: SHARE,
  'max-depth': DEPTH,
  maxdepth: DEPTH,
  growth: RATE,
  melt: RATE,
  scatter: ['0', '100', '4px'],
  cover: SHARE,
  ground: [...SWITCH, 'ground'],
  pointer: [...SWITCH, 'pointer'],
  'pixel-ratio': RATIO,
  pixelratio: RATIO,
  'reduced-motion': MOTION,
  reducedmotion: MOTION,
  seed: ['0', '7', ' 1e3 ', '4294967295'],
  'z-index': Z_INDEX,
  zindex: Z_INDEX,
  autoplay: [...SWITCH, 'autoplay'],
  debug: [...SWITCH, 'debug'],
};

describe('<snow-settle>', () => {
  const latest = () => handleOn.mock.results.at(-1).value;
  const canvases = () => document.querySelectorAll('canvas').length;
  let main;
  let warn;
  beforeEach(() => {
    handleOn.mockClear();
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
    expect([canvases(), document.querySelector('snowsettle-overlay'), warn.mock.calls]).toEqual([0, null, []]);
  });

  test('takes each attribute in each form, at the start and live', async () => {
    const element = document.createElement('snow-settle');
    main.innerHTML = '<div class="left" style="height:40px;background:red"></div>';
    const rounds = Math.max(...Object.values(FORMS).map((values) => values.length));
    for (let round = 0; round < rounds; round++) {
      for (const [name, values] of Object.entries(FORMS)) {
        if (round < values.length) element.setAttribute(name, values[round]);
      }
      if (round === 0) main.append(element);
      expect(element.snow).toBe(latest());
      expect(warn.mock.calls, element.outerHTML).toEqual([]);
    }
  });

  // Without this, an attribute that is ignored would pass for one that is taken.
  test('names each attribute whose value it cannot read', async () => {
    const element = await mount('count="0"');
    for (const name of Object.keys(FORMS)) {
      element.setAttribute(name, '?!');
      expect(warn.mock.calls.splice(0)).toEqual([[expect.stringContaining(`snowsettle: ${name}`)]]);
    }
  });

  test('a new snow has the last good settings, and autoplay and the ground are live', async () => {
    const element = await mount('on="h1" count="0" cover="100%" color="#f00"');
    element.setAttribute('on', 'button');
    element.setAttribute('color', '?!');
    const { snow } = element;
    expect(snow.settings).toMatchObject({ color: '#f00', cover: 1 });
    await snow.ready;
    const onButton = snow.stats().grains;
    element.removeAttribute('color');
    element.setAttribute('ground', '');
    await snow.advance(0);
    expect(snow.settings.color).toBe('white');
    expect(snow.stats().grains).toBeGreaterThan(onButton);
    element.setAttribute('melt', '1000');
    element.setAttribute('autoplay', 'true');
    await vi.waitUntil(() => snow.stats().grains === 0, WAIT);
    element.setAttribute('count', '30');
    await vi.waitUntil(() => snow.stats().count === 30, WAIT);
  });

  test('the uniforms are those of the attribute, and no earlier ones', async () => {
    const element = await mount('uniforms="u_a: 1; u_b: 2"');
    element.setAttribute('uniforms', 'u_b: 3');
    expect(latest().settings.uniforms).toEqual({ u_b: 3 });
    element.removeAttribute('uniforms');
    expect(latest().settings.uniforms).toEqual({});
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
    expect([handleOn.mock.calls.length, canvases()]).toEqual([1, 1]);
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
    expect([handleOn.mock.calls.length, canvases(), latest().settings.wind]).toEqual([2, 1, 5]);
    expect(warn.mock.calls).toEqual([[expect.stringMatching(/on must be a valid CSS selector/)]]);
  });

  test('gives its running snow at once, chooses for itself, and reads the options of a site', async () => {
    const element = await mount('on=" AUTO " container="main" season="Jan 1 - Dec 31" toggle');
    expect(element.snow).toBe(latest());
    expect(checkPageOptions.mock.lastCall[0]).toMatchObject({
      container: 'main',
      season: ['01-01', '12-31'],
      toggle: true,
    });
    await element.snow.ready;
    expect(element.snow.settled().length).toBeGreaterThan(100);

    element.setAttribute('toggle', 'main button');
    element.setAttribute('season', '12/01 01/06');
    await element.snow.stop();
    expect([element.snow.snowing, main.querySelector('button').ariaPressed, canvases()]).toEqual([false, 'false', 0]);
    expect(warn.mock.calls).toEqual([[expect.stringMatching(/first day of season must be unambiguous/)]]);
    element.remove();
    expect(element.snow).toBeUndefined();
  });

  test.each([
    ['season', '01/06 02/07', 'Jan 1 - Dec 31'],
    ['container', 'main,,', 'main'],
  ])('makes no snow until its %s can be read', async (name, bad, good) => {
    const element = await mount(`${name}="${bad}"`);
    expect([element.snow, canvases(), warn.mock.calls]).toEqual([undefined, 0, [[expect.stringContaining(name)]]]);
    element.setAttribute(name, good);
    expect(element.snow.snowing).toBe(true);
  });

  test('without targets it only snows, and a misspelt attribute is named', async () => {
    await mount(
      'wnid="3" id="a" class="b" data-c _ngcontent-d tabindex="-1" title="e" aria-hidden="true" x-on:load="f"',
    );
    await latest().ready;
    expect([canvases(), latest().settled().length]).toEqual([1, 0]);
    expect(warn.mock.calls).toEqual([
      [expect.stringMatching(/"wnid" is unknown in <snow-settle>; did you mean "wind"/)],
    ]);
  });
});
