import { beforeEach, describe, expect, test, vi } from 'vitest';
import '../../src/element.ts';
import { snowOn } from '../../src/page/snow-on.ts';
import { WAIT } from '../support/frames.js';

vi.mock('../../src/page/snow-on.ts', { spy: true });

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

  test('gives its running snow at once, chooses for itself, and reads the options of a site', async () => {
    const element = await mount('on=" AUTO " container="main" season="Jan 1 - Dec 31" toggle');
    expect(element.snow).toBe(latest());
    expect(snowOn.mock.lastCall[1]).toMatchObject({ container: 'main', season: ['01-01', '12-31'], toggle: true });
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
    await mount('wnid="3" id="a" class="b" data-c _ngcontent-d tabindex="-1"');
    await latest().ready;
    expect([canvases(), latest().settled().length]).toEqual([1, 0]);
    expect(warn.mock.calls).toEqual([
      [expect.stringMatching(/"wnid" is unknown in <snow-settle>; did you mean "wind"/)],
    ]);
  });
});
