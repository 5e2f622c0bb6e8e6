// What is fetched and when, from the modules in dist/, and what a slow or a failed fetch does.
import { readdirSync } from 'node:fs';
import { describe, expect, inject, onTestFinished, test } from 'vitest';
import { measureFetched } from '../../scripts/fetched.js';
import { clockAt, countPixels, frames, pixelsOf, snowPixels, useSite } from '../support/site.js';

const site = useSite();
const LOADER = ['loader', 'page', 'settings'];
const BOX = '<div class="box" style="margin:80px;width:200px;height:60px"></div>';
const HEAD = `<!doctype html><style>body{margin:0;color:red}.box{background:red}</style><body>`;
/** It leaves the entries' exports, and all that `onError` hears, in the window. */
const moduleOf = (entry) => `<script type="module">import * as all from '/dist/${entry}.js';
  Object.assign(window, all, { faults: [], onError: ({ message }) => faults.push(message) })</script>`;

const nameOf = (path) => /([\w-]+?)(-[\w-]{8})?\.js$/.exec(path)?.[1];
const pathOf = (name) => `/dist/${readdirSync(inject('builds').library).find((file) => nameOf(file) === name)}`;

async function open(body = BOX, { entry = 'page', headers, ...options } = {}) {
  const page = await site.open('<!doctype html>', options);
  const fetched = [];
  page.on('request', (request) => request.url().includes('/dist/') && fetched.push(nameOf(request.url())));
  site.files.set('/page.html', { body: HEAD + body + (headers ? '' : moduleOf(entry)), headers });
  await page.reload({ waitUntil: 'domcontentloaded' });
  return Object.assign(page, { fetched: () => fetched.toSorted() });
}

/** Serves `standIn` at a path until the function that it returns is called, which also answers what was held. */
function replace(path, standIn) {
  const file = site.files.get(path) ?? { body: '' };
  let release;
  site.files.set(path, standIn === 'held' ? new Promise((resolve) => (release = resolve)) : undefined);
  const restore = () => {
    site.files.set(path, file);
    release?.(file);
  };
  onTestFinished(restore);
  return restore;
}
const hold = (name) => replace(pathOf(name), 'held');
const lose = (name) => replace(pathOf(name), 'lost');

/** Long enough for a loader that wanted to fetch. */
async function idle(page) {
  await frames(page, 5);
  for (let i = 0; i < 2; i++) await page.evaluate(() => new Promise(requestIdleCallback));
}

/** Whether an expression's promise is still open some frames on. It is kept as `window.promise`. */
async function isPending(page, expression) {
  await page.evaluate(
    `window.isOver = false; window.promise = ${expression}; promise.finally(() => (isOver = true)).catch(() => {}); 0`,
  );
  await idle(page);
  return !(await page.evaluate('isOver'));
}

const grainCount = (page) => page.evaluate(() => snow.settled().length / 3);

test('each usual case stays within its size', async () => {
  const sizes = Object.values(await measureFetched(inject('builds').library));
  const [outOfSeason, switchedOff, plain, campaign, star, storm] = sizes;
  for (const { files } of [outOfSeason, switchedOff]) expect(files.map(nameOf).sort()).toEqual(LOADER);
  const beyond = (more, less) => more.files.filter((file) => !less.files.includes(file)).map(nameOf);
  expect(beyond(campaign, plain).sort()).toEqual(['standalone', 'svg', 'svg-image']);
  expect(beyond(storm, star).sort()).toEqual(['air', 'mist']);
  expect(beyond(star, plain).sort()).toEqual(['check', 'index']);
  expect(switchedOff.bytes).toBeLessThan(21_000);
  expect(campaign.bytes).toBeLessThan(140_000);
  expect(star.bytes).toBeLessThan(76_000);
});

describe('the loader', () => {
  test.each([
    ['out of season', `${clockAt('2026-07-01')}; snowOn('auto', { season: '12-01 01-06', toggle: true })`],
    ['for a visitor who has switched it off', `localStorage.snowsettle = 'off'; snowOn('auto', { toggle: true })`],
    ['for a container that is far down', `snowOn('auto', { container: '#far' })`],
    ['once it has been stopped', 'snowOn().stop()'],
    ['once it has been destroyed', 'snowOn().destroy()'],
  ])('fetches nothing more %s', async (_, code) => {
    const page = await open(`${BOX}<div id="far" style="margin-top:3000px;height:99px"></div>`);
    await page.evaluate(`${code}; 0`);
    await idle(page);
    await page.evaluate(() => localStorage.clear());
    expect(page.fetched()).toEqual(LOADER);
  });

  test('shows the switch by itself, and a press brings the snow', async () => {
    const page = await open();
    await page.evaluate(`localStorage.snowsettle = 'off'; window.snow = snowOn('.box', { toggle: true }); snow.ready`);
    await page.getByRole('button', { name: 'Falling snow', pressed: false }).click();
    await expect.poll(() => grainCount(page)).toBeGreaterThan(0);
  });

  test.each([
    ['the page has loaded', null],
    ['`start` is called', 'snow.start()'],
    ['`advance` is called', 'snow.advance(0.1)'],
  ])('fetches the rest only when %s', async (_, call) => {
    const finishLoad = replace('/slow.png', 'held');
    const page = await open(`${BOX}<img src="/slow.png">`);
    expect(await isPending(page, `(window.snow = snowOn('.box')).ready`)).toBe(true);
    expect(page.fetched()).toEqual(LOADER);
    if (call) await page.evaluate(call);
    else finishLoad();
    await page.evaluate('promise');
    expect(await page.evaluate('document.readyState')).toBe(call ? 'interactive' : 'complete');
    expect(await grainCount(page)).toBeGreaterThan(0);
  });

  test('gives up waiting for a page that never loads', async () => {
    replace('/slow.png', 'held');
    const page = await open(`${BOX}<img src="/slow.png">`);
    // Only the ten seconds are cut short. A false clock would also fake the frames in which observers report.
    await page.evaluate(() => {
      const real = setTimeout;
      window.setTimeout = (callback, ms) => real(callback, ms === 10_000 ? 0 : ms);
      window.snow = snowOn('.box');
    });
    await page.evaluate('snow.ready');
    expect(await grainCount(page)).toBeGreaterThan(0);
  });

  test('refuses mistakes at once, and keeps what it is told before the rest has come', async () => {
    const release = hold('snowfall');
    const page = await open();
    const early = await page.evaluate(() => {
      const refusal = (call) => {
        try {
          call();
        } catch ({ message }) {
          return message.slice(0, 24);
        }
      };
      window.snow = snowOn('.box', { onError, count: 0 });
      window.steps = 0;
      snow.onFrame(() => steps++);
      snow.set({ cover: 1, maxDepth: 5 });
      for (const method of ['play', 'start', 'pause']) snow[method]();
      const mistakes = [() => snowOn('auto', { wnd: 1 }), () => snow.set({ gusts: 2 }), () => snow.shake(3)];
      return [mistakes.map(refusal), snow.settings.maxDepth, snow.snowing, snow.settled().length, snow.stats().count];
    });
    const refusals = ['snowsettle: "wnd" is unk', 'snowsettle: gusts must b', 'snowsettle: the argument'];
    expect(early).toEqual([refusals, 5, true, 0, 0]);
    release();
    await page.evaluate('snow.ready');
    await frames(page, 5);
    const tops = await page.evaluate(() => [...snow.settled()].filter((_, i) => i % 3 === 1));
    expect(Math.min(...tops)).toBeGreaterThan(80 - 6);
    expect(Math.min(...tops)).toBeLessThan(80 - 3);
    expect(await page.evaluate('[steps, faults]')).toEqual([0, []]);
    expect(await page.evaluate('snow.advance(0.3).then(() => steps)')).toBe(3);
  });

  test.each(['stop', 'destroy'])('`%s` ends every wait for code that never comes', async (method) => {
    hold('snowfall');
    const page = await open();
    expect(await isPending(page, `Promise.all([(window.snow = snowOn()).advance(1), snow.ready])`)).toBe(true);
    await page.evaluate(`Promise.all([snow.${method}(), promise])`);
    expect(await page.evaluate('snow.snowing')).toBe(false);
  });

  test.each(['clear()', 'shake()', 'shake(document.body)'])('an early `%s` takes the first cover', async (call) => {
    const page = await open();
    await page.evaluate(`window.snow = snowOn('.box', { count: 0, cover: 1 }); snow.${call}; snow.advance(0.1)`);
    expect(await page.evaluate('snow.stats().time')).toBeCloseTo(0.1);
    expect(await grainCount(page)).toBe(0);
  });

  test('an early `advance` outlasts a stop that is called off', async () => {
    const page = await open();
    await page.evaluate(`window.snow = snowOn([]); window.done = snow.advance(1); snow.stop(); snow.start(); done`);
    expect(await page.evaluate('snow.stats().time')).toBeCloseTo(1);
  });

  test('a `play` after an early `advance` takes effect afterwards', async () => {
    const page = await open();
    await page.evaluate(`window.snow = snowOn([], { count: 9 }); window.done = snow.advance(1); snow.play(); done`);
    await expect.poll(() => page.evaluate('snow.stats().time')).toBeGreaterThan(1.1);
  });

  test('the element starts from it too, under a strict policy', async () => {
    const headers = {
      'content-security-policy': "default-src 'self'; img-src 'self' blob:; style-src 'unsafe-inline'",
    };
    const element = '<script type="module" src="/dist/element.js"></script><snow-settle on="svg" icicles="9">';
    const page = await open(`<svg style="margin:80px"><rect width="200" height="40" fill="red"/></svg>${element}`, {
      headers,
    });
    await expect.poll(async () => countPixels(await snowPixels(page), [80, 70, 280, 80])).toBeGreaterThan(400);
    expect(page.messages).toEqual([]);
    expect(page.fetched()).toEqual(expect.arrayContaining(['snowfall', 'icicles', 'svg']));
  });

  test.each(['snow.start()', 'snow.play()', `snowOn('.box')`])(
    'reports a failed fetch once, and tries again for %s',
    async (call) => {
      const restore = lose('core');
      const page = await open();
      await page.evaluate(`window.snow = snowOn('.box', { onError }); snow.ready`);
      await page.evaluate('snow.advance(1)');
      expect(await page.evaluate('faults')).toEqual(['snowsettle: the code for the snow could not be loaded']);
      expect(await page.locator('snowsettle-overlay').count()).toBe(0);
      restore();
      await page.evaluate(`${call}; snow.ready`);
      expect(await grainCount(page)).toBeGreaterThan(0);
      expect(await page.evaluate('faults.length')).toBe(1);
    },
  );
});

const FEATURES = {
  air: ['turbulence', { turbulence: 1, wind: 90 }],
  mist: ['mist', { mist: 0.8 }],
  heap: ['heaps of sprites', { piles: 'sprites', sprites: ['X'] }],
  icicles: ['icicles', { icicles: 30 }],
  hooks: ['your own shaders', { shaders: { motion: 'vec2 motion(Flake f, vec2 v) { return v.yx; }' } }],
};

/** Runs in the page. `digest` stands for the picture and the grains. */
function defineScene() {
  window.scene = (settings) => {
    const canvas = new OffscreenCanvas(160, 120);
    const snow = createSnow({ canvas, seed: 1, autoplay: false, count: 900, cover: 1, onError, ...settings });
    snow.add(path('M30 50h100v12H30z'));
    const digest = async (seconds) => {
      await snow.advance(seconds);
      const context = new OffscreenCanvas(160, 120).getContext('2d');
      context.drawImage(canvas, 0, 0);
      const values = [...context.getImageData(0, 0, 160, 120).data, ...snow.settled()];
      return values.reduce((hash, value) => (31 * hash + Math.round(8 * value)) | 0, 0);
    };
    return Object.assign(snow, { digest });
  };
}

async function openScene() {
  const page = await open('', { entry: 'index' });
  await page.evaluate(defineScene);
  return page;
}

describe.each(Object.entries(FEATURES))('the feature %s', (name, [purpose, settings]) => {
  const given = JSON.stringify(settings);

  test.each([
    ['from the start', `scene(${given}).digest(1)`],
    [
      'by a listener',
      `((snow) => (snow.onFrame(() => snow.stats().time > 0.45 && snow.set(${given})), snow.digest(1)))(scene())`,
    ],
  ])('gives the same snow however late it comes, when asked for %s', async (_, run) => {
    const release = hold(name);
    const page = await openScene();
    const without = await page.evaluate('scene().digest(1)');
    expect(page.fetched()).not.toContain(name);
    expect(await isPending(page, run)).toBe(true);
    release();
    const late = await page.evaluate('promise');
    expect(late).not.toBe(without);
    expect(await page.evaluate(run)).toBe(late);
    expect(await page.evaluate('faults')).toEqual([]);
  });

  test('fails with one report, and joins the running snow when it is asked for again', async () => {
    const restore = lose(name);
    const page = await openScene();
    await page.evaluate(`window.snow = scene({ autoplay: true }); snow.set(${given})`);
    await expect
      .poll(() => page.evaluate('faults'))
      .toEqual([`snowsettle: the code for ${purpose} could not be loaded`]);
    await page.evaluate('snow.onFrame(() => snow.set({ gusts: 0.2 })); window.then = snow.stats().time');
    await expect.poll(() => page.evaluate('snow.stats().time - then')).toBeGreaterThan(0.2);
    expect(page.fetched().filter((one) => one === name)).toHaveLength(1);

    restore();
    const arrival = page.waitForResponse((response) => nameOf(response.url()) === name && response.ok());
    await page.evaluate(`snow.set(${given})`);
    await arrival;
    await page.evaluate('snow.advance(0.1)');
    expect(await page.evaluate('faults.length')).toBe(1);
  });
});

describe('a feature that is slow', () => {
  test('holds the first picture back for a while, but not for good', async () => {
    hold('mist');
    const page = await openScene();
    await page.evaluate(() => {
      window.now = 0;
      performance.now = () => now;
      window.snow = scene({ autoplay: true, mist: 0.5 });
    });
    await frames(page, 10);
    expect(await page.evaluate('snow.stats().time')).toBe(0);
    await page.evaluate('now = 1001');
    await expect.poll(() => page.evaluate('snow.stats().time')).toBeGreaterThan(0);
  });

  test.each(['destroy()', 'set({ mist: 0 })'])('is no longer waited for after %s', async (call) => {
    hold('mist');
    const page = await openScene();
    expect(await isPending(page, '(window.snow = scene({ mist: 0.5 })).advance(1)')).toBe(true);
    await page.evaluate(`snow.${call}; promise`);
  });

  test('holds up `ready`, and is drawn on paused piles when it comes', async () => {
    const release = hold('icicles');
    const page = await open();
    await page.evaluate(
      `window.snow = snowOn('.box', { autoplay: false, count: 0, cover: 1, seed: 1 }); snow.advance(0)`,
    );
    const underHem = async () => countPixels(await snowPixels(page), [80, 95, 280, 125]);
    expect(await underHem()).toBe(0);
    expect(await isPending(page, '(snow.set({ icicles: 40 }), snow.ready)')).toBe(true);
    release();
    await page.evaluate('promise');
    await expect.poll(underHem).toBeGreaterThan(20);
  });

  test('changes no pile on a page, though each is first drawn at another time', async () => {
    const release = hold('icicles');
    const RUN = `(window.snow = snowOn('.box', { autoplay: false, count: 0, cover: 1, seed: 1, icicles: 20 })).advance(1)`;
    const redOf = async (page) => pixelsOf(page, (data, at) => (data[at] * data[at + 3]) / 255);
    const slow = await open();
    expect(await isPending(slow, RUN)).toBe(true);
    release();
    await slow.evaluate('promise');
    const fast = await open();
    await fast.evaluate(RUN);
    const [one, other] = [await redOf(slow), await redOf(fast)];
    expect(countPixels(await snowPixels(fast), [80, 60, 280, 80])).toBeGreaterThan(500);
    // Where a pile lies in its batch changes the rounding.
    expect(countPixels({ at: (x, y) => Math.abs(one.at(x, y) - other.at(x, y)) / 16 }, [70, 50, 290, 160])).toBe(0);
  });

  test('holds up `record`, which can be aborted meanwhile, and is refused if it fails', async () => {
    const release = hold('mist');
    const page = await openScene();
    await page.evaluate(`import('/dist/video.js').then(({ record }) => {
      window.film = (settings, signal) => record(scene(settings), { seconds: 0.1, format: 'webm', signal });
    })`);
    expect(await isPending(page, 'film({ mist: 0.5 }, (window.ending = new AbortController()).signal)')).toBe(true);
    expect(await page.evaluate('ending.abort(); promise.catch(({ name }) => name)')).toBe('AbortError');
    expect(await isPending(page, 'film({ mist: 0.5 })')).toBe(true);
    release();
    expect(await page.evaluate('promise.then(({ type }) => type)')).toBe('video/webm');
    lose('air');
    expect(await page.evaluate('film({ turbulence: 1 }).catch(({ message }) => message)')).toBe(
      'snowsettle: the snow cannot be recorded: the code for turbulence could not be loaded',
    );
  });
});

const SIZE = 'width:120px;height:40px';
const OUTLINES = {
  svg: ['inline SVG', `<svg class="rare" style="${SIZE}"><rect width="120" height="40"/></svg>`],
  sprites: ['icons from an SVG file', `<svg class="rare" style="${SIZE}"><use href="/icons.svg#bar"/></svg>`],
  generated: [
    '::before and ::after',
    `<p class="rare"></p><style>p::before{content:"";display:block;background:red;${SIZE}}</style>`,
  ],
  'stencil-paint': ['clip paths and masks', `<p class="rare box" style="${SIZE};clip-path:inset(9px)"></p>`],
  replica: [
    'backgrounds and borders',
    `<p class="rare" style="${SIZE};background:linear-gradient(red,red) 0 100%/100% 9px no-repeat"></p>`,
  ],
};

describe.each(Object.entries(OUTLINES))('the outlines of %s', (name, [purpose, markup]) => {
  const START = `window.snow = snowOn('.box, .rare', { autoplay: false, count: 0, cover: 1, seed: 1, onError })`;
  /** The grains on the plain box, and those on what is below it. */
  const counts = (page) =>
    page.evaluate(() => {
      const ys = [...snow.settled()].filter((_, i) => i % 3 === 1);
      return [ys.filter((y) => y < 150).length, ys.filter((y) => y >= 150).length];
    });
  function openWithIt() {
    const icons = '<svg xmlns="http://www.w3.org/2000/svg"><rect id="bar" width="120" height="40"/></svg>';
    site.files.set('/icons.svg', { body: icons });
    return open(BOX + markup);
  }

  test('are waited for by `ready`', async () => {
    const release = hold(name);
    const page = await openWithIt();
    const request = page.waitForRequest((one) => nameOf(one.url()) === name);
    await page.evaluate(`${START}; 0`);
    await request;
    expect(await isPending(page, 'snow.ready')).toBe(true);
    release();
    await page.evaluate('promise');
    expect(Math.min(...(await counts(page)))).toBeGreaterThan(0);
  });

  test('do not hold up the other targets of playing snow', async () => {
    const release = hold(name);
    const page = await openWithIt();
    await page.evaluate(
      `window.snow = snowOn(['.rare', '.box'].map((one) => document.querySelector(one)), { count: 0 }); 0`,
    );
    await expect.poll(async () => (await counts(page))[0]).toBeGreaterThan(0);
    expect(await isPending(page, 'snow.ready')).toBe(true);
    release();
    await page.evaluate('promise');
    expect((await counts(page))[1]).toBeGreaterThan(0);
  });

  test.each([
    ['`advance`', 'snow.advance(0)'],
    ['a new target', `document.body.append(document.querySelector('.rare').cloneNode(true))`],
  ])('fail with one report, spare the rest, and are tried again for %s', async (_, need) => {
    const restore = lose(name);
    const page = await openWithIt();
    await page.evaluate(`${START}; snow.ready`);
    const [plain, rare] = await counts(page);
    expect([plain > 0, rare]).toEqual([true, 0]);
    expect(page.messages.filter((message) => message.startsWith('snowsettle'))).toEqual([]);
    expect(page.fetched().filter((one) => one === name)).toHaveLength(1);

    restore();
    await page.evaluate(need);
    const first = await page.evaluate(`document.querySelector('.rare').getBoundingClientRect().toJSON()`);
    const onFirst = () =>
      page.evaluate(({ right, top, bottom }) => {
        const all = snow.settled();
        return all.some((y, i) => i % 3 === 1 && y > top - 20 && y < bottom && all[i - 1] < Math.min(right, 110));
      }, first);
    await expect.poll(onFirst).toBe(true);
    expect(await page.evaluate('faults')).toEqual([`snowsettle: the code for ${purpose} could not be loaded`]);
  });
});

test('the debug view and `silhouette` are fetched when they are used', async () => {
  const page = await open();
  await page.evaluate(`snowOn('.box', { count: 0 }).ready`);
  expect(page.fetched()).not.toContain('debug');
  await page.evaluate(`snowOn('.box', { count: 0, debug: true }).ready`);
  expect(page.fetched().filter((name) => /debug|trace-source/.test(name))).toEqual(['debug']);

  // The canvas is traced as it was at the call.
  const rings = await page.evaluate(async () => {
    const context = new OffscreenCanvas(40, 40).getContext('2d');
    context.fillRect(5, 5, 30, 30);
    const tracing = silhouette(context.canvas, { x: 0, y: 0, width: 40, height: 40 });
    context.clearRect(0, 0, 40, 40);
    return (await tracing).lines.length;
  });
  expect(rings).toBe(1);
});

test('the code for gathering is fetched by its first call, and `advance` waits for it', async () => {
  const page = await open(BOX, { entry: 'index' });
  await page.evaluate(
    `window.snow = createSnow({ canvas: new OffscreenCanvas(90, 90), autoplay: false }); snow.release()`,
  );
  await page.evaluate('snow.advance(0.1)');
  expect(page.fetched()).not.toContain('gather');
  await page.evaluate(
    `Promise.all([snow.gather(star({ x: 45, y: 45, radius: 30 }), { seconds: 1 }), snow.advance(1)])`,
  );
  expect(page.fetched()).toContain('gather');
});
