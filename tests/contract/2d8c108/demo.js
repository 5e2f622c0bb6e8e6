// The routes of the built demo. They read the page only by its roles, its fields and `window.snow`.
import assert from 'node:assert/strict';
import { DRAWING, LINKS, NO_DRAWING } from './links.js';
import { ok, same, until } from './program/expect.js';

const VIEWPORT = { width: 400, height: 400 };

/** Opens a route, runs `check(tab)` there, and allows no fault meanwhile. */
async function visit({ tab, urls }, route, check) {
  await tab.goto(urls.demo + route, VIEWPORT);
  const result = await check(tab);
  assert.deepEqual(tab.takeFaults(), []);
  return result;
}

const snowStarts = (tab) => until(() => tab.evaluate(() => Boolean(window.snow?.stats)), 'window.snow is a snow');

function showsScene(tab, scene) {
  const current = () => [...document.querySelectorAll('a[aria-current]')].map((link) => link.href).join();
  return until(async () => (await tab.evaluate(current)).includes(`scene=${scene}`), `${scene} is the current scene`);
}

function readPage() {
  const { sprites, ...settings } = window.snow.settings;
  return {
    settings,
    hasSprites: sprites.length > 0,
    time: window.snow.stats().time,
    fields: [...document.querySelectorAll('input, textarea')].map((field) => field.value),
    messages: [...document.querySelectorAll('[role=status], [role=alert]')].map((part) => part.textContent).join(),
  };
}

const opens = (link) => (host) =>
  visit(host, link.query, async (tab) => {
    await snowStarts(tab);
    await showsScene(tab, link.scene);
    const page = await tab.evaluate(readPage);
    for (const [name, value] of Object.entries(link.settings)) same(page.settings[name], value, name);
    same(page.time, 0, 'the time in a paused scene');
    if ('hasSprites' in link) same(page.hasSprites, link.hasSprites, 'whether there are sprites');
    if (link.text) ok(page.fields.includes(link.text), `a field holds ${link.text}`);
    if (link.names) assert.match(page.messages, link.names);
    assert.doesNotMatch(page.messages, /utm_source|fbclid/);
  });

function grainsOnDrawing(host, route) {
  return visit(host, route, async (tab) => {
    await snowStarts(tab);
    await showsScene(tab, 'draw');
    return tab.evaluate(() => window.snow.advance(0).then(() => window.snow.settled().join()));
  });
}

export const DEMO_CHECKS = {
  ...Object.fromEntries(Object.entries(LINKS).map(([name, link]) => [`${link.scene}: ${name}`, opens(link)])),

  async 'draw: a drawing gets snow, and its seed repeats'(host) {
    const parts = 'scene=draw&autoplay=false&count=0&cover=1&ground=false&seed=1';
    const first = await grainsOnDrawing(host, `?${parts}#drawing=${DRAWING}`);
    ok(first !== '', 'snow lies on the drawing');
    same(await grainsOnDrawing(host, `?${parts}&drawing=${NO_DRAWING}`), '', 'the snow on an empty drawing');
    ok(
      first === (await grainsOnDrawing(host, `#${parts}&drawing=${DRAWING}`)),
      'the same parts in the fragment give the same grains',
    );
  },

  'tree: a link in a newer format opens its scene, and it plays': (host) =>
    visit(host, 'index.html?v=999&scene=tree', async (tab) => {
      await snowStarts(tab);
      await showsScene(tab, 'tree');
      await until(() => tab.evaluate(() => window.snow.stats().time > 0), 'time passes');
    }),

  'bench: it offers a run': (host) =>
    visit(host, '?scene=bench', async (tab) => {
      await showsScene(tab, 'bench');
      const canRun = () =>
        [...document.querySelectorAll('button')].some(
          (button) => button.checkVisibility() && /run|start/i.test(button.textContent),
        );
      await until(() => tab.evaluate(canRun), 'a button starts the benchmark');
    }),

  'the campaign page has snow on its targets': (host) =>
    visit(host, 'src/demo/examples/campaign.html', async (tab) => {
      await snowStarts(tab);
      ok(await tab.evaluate(() => window.snow.ready.then(() => window.snow.settled().length > 0)), 'snow lies there');
    }),

  'the worker page keeps moving': (host) =>
    visit(host, 'src/demo/examples/worker.html', async (tab) => {
      // Loading alone can change the picture twice: by its art, and by a message.
      const pictures = new Set();
      await until(async () => pictures.add(await tab.evaluate(() => visitor('screenshot'))).size > 3, 'the snow moves');
    }),
};
