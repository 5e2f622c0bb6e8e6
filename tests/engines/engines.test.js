import { PNG } from 'pngjs';
import { afterAll, beforeAll, beforeEach, describe, expect, test } from 'vitest';
import { FAULTY } from '../support/faulty-hooks.js';
import { createTarballProject, serveProject } from '../support/project.js';
import { expectPiles, expectSettled, restsOn } from '../support/scenarios.js';
import { launchFirefox, launchWebKit, startDisplay, useBrowser } from './browsers.js';

let project;
let server;
let display;

beforeAll(async () => {
  project = await createTarballProject();
  server = await serveProject(project);
  display = await startDisplay();
});

afterAll(async () => {
  display?.close();
  await server?.close();
  project?.remove();
});

/** The share of a card's width that is bright on the screen, `rise` pixels above its top. The page is black. */
function brightShare(screenshot, card, rise) {
  const { data, width } = PNG.sync.read(screenshot);
  const columns = Array.from({ length: card.width - 20 }, (_, i) => card.left + 10 + i);
  return columns.filter((x) => data[4 * ((card.top - rise) * width + x) + 1] > 128).length / columns.length;
}

describe.each([
  ['Firefox', launchFirefox],
  ['WebKit', launchWebKit],
])('%s', (_, launch) => {
  let browser;
  useBrowser(
    () => launch(display.env),
    (given) => {
      browser = given;
    },
  );
  beforeEach(async () => {
    await browser.open(server.url);
  });

  test('flakes are drawn, and fall at their speed', async () => {
    const { painted, drop, time, faults } = await browser.runScenario('falling');
    expect(faults).toEqual([]);
    expect(painted).toBeGreaterThan(1000);
    expect(time).toBeGreaterThan(0.4);
    expect(Math.abs(drop - 50 * time)).toBeLessThanOrEqual(1);
  });

  test('snow settles on a polygon and a curve', async () => {
    expectSettled(await browser.runScenario('settling'));
  });

  test('an illustration hides its own snow, and is painted as it has moved', async () => {
    const { snowy, red, faults } = await browser.runScenario('layering');
    expect([snowy, red, faults]).toEqual([[true, true, false, false, true], [255, 255, 0, 0, 255], []]);
  });

  test('flakes gather, and go back to the sky', async () => {
    const { gathered, after, faults } = await browser.runScenario('gathering');
    expect(faults).toEqual([]);
    expect(gathered).toBeGreaterThan(0.98);
    expect(after).toBeLessThan(0.35);
  });

  test('snow settles in the running loop, and no read stalls it', async () => {
    const { stalls = 0, ...result } = await browser.runScenario('running');
    expectPiles(result);
    expect(stalls).toBe(0);
  });

  test('piles are back after three lost contexts, and collect again', async () => {
    const { before, after, cover, landedSince, faults } = await browser.runScenario('restoring');
    expectSettled({ grains: after, cover, faults });
    expect(after).toEqual(before);
    expect(landedSince).toBeGreaterThan(0);
  });

  test('the storm has mist, a lamp and a hidden face, also after a lost context', async () => {
    const { before, after, landed, faults } = await browser.runScenario('storming');
    expect(faults).toEqual([]);
    expect(landed).toBeGreaterThan(10);
    for (const { sky, bar, glow } of [before, after]) {
      expect(sky).toBeGreaterThan(0.9);
      expect(bar).toBe(0);
      expect(glow).toBeGreaterThan(50);
    }
  });

  test('faulty hooks are named by their own lines, and the last good ones outlive a lost context', async () => {
    const { messages, faults, drop, flakes, withPiles } = await browser.runScenario(
      'hooking',
      FAULTY.map(([shaders]) => shaders),
    );
    expect(messages).toEqual(FAULTY.map(([, message]) => message));
    expect(faults).toEqual([]);
    expect([drop, flakes, withPiles[2]]).toEqual([10, [true, false, false], true]);
  });

  test("snowOn leaves the page's scroll size alone at every moment of its start", async () => {
    const { sizes, faults } = await browser.runScenario('arriving');
    expect(faults).toEqual([]);
    expect(sizes).toEqual([sizes[0]]);
  });

  test('snowOn keeps piles on their elements through a scroll', async () => {
    for (const id of ['upper', 'lower', 'upper']) {
      const { grains, card, sizes, faults } = await browser.runScenario('scrolling', id);
      expect(faults).toEqual([]);
      expect(card.top).toBe(200);
      expect(sizes).toEqual([sizes[0], sizes[0], sizes[0]]);
      expect(grains.length).toBeGreaterThan(100);
      expect(grains.filter((grain) => !restsOn(card, grain))).toEqual([]);

      const screenshot = await browser.screenshot();
      expect(brightShare(screenshot, card, 3)).toBeGreaterThanOrEqual(0.95);
      expect(brightShare(screenshot, card, 25)).toBeLessThan(0.2);
    }
  });
});
