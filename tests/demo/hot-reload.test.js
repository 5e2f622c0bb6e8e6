// Edits the shaders in a copy of the checkout, under the development server, and watches a page.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, afterEach, beforeAll, expect, test } from 'vitest';
import { launchChromium } from '../../scripts/chromium.js';
import { serve } from '../../scripts/server.js';
import { ROOT } from '../../scripts/system.js';
import { copyTree, filesIn } from '../support/tree.js';

const PAGE = `<!doctype html>
  <link rel="icon" href="data:,">
  <canvas id="sky" style="width: 320px; height: 240px"></canvas>
  <script type="module">
    import * as stage from './stage.js';
    import.meta.hot.on('snowsettle:edit', () => edits++);
    Object.assign(window, { stage, edits: 0 });
  </script>`;
const COLOUR = 'shaders/lib/snow.glsl';
const FALL = 'shaders/lib/fall.glsl';
const MOTION = 'shaders/lib/motion.glsl';

const sources = filesIn(join(ROOT, 'shaders')).map((name) => `shaders/${name}`);
const originals = new Map(sources.map((file) => [file, readFileSync(join(ROOT, file), 'utf8')]));
const original = (file) => originals.get(file);
const change = (file, from, to) => {
  expect(original(file)).toMatch(from);
  return original(file).replace(from, to);
};
const shaded = (rgb) => change(COLOUR, /uniform vec3 u_shade;/, `const vec3 u_shade = vec3(${rgb});`);
const RED = shaded('1.0, 0.0, 0.0');

let tree;
let server;
let browser;
let page;
const edited = new Set();

beforeAll(async () => {
  tree = copyTree();
  const stage = readFileSync(join(ROOT, 'tests/support/app/stage.js'), 'utf8');
  writeFileSync(join(tree.path, 'stage.js'), stage.replace("from 'snowsettle'", "from './src/index.ts'"));
  writeFileSync(join(tree.path, 'index.html'), PAGE);
  server = await serve({ root: tree.path, watch: true });
  browser = await launchChromium();
  page = await browser.newPage({ viewport: { width: 400, height: 300 } });
  page.setDefaultTimeout(120_000);
  await page.addInitScript(watchPage);
  await startAfter(() => page.goto(server.url));
});

afterAll(async () => {
  await browser?.close();
  await server?.close();
  tree?.remove();
});

/** Runs in the page. Counts the GL objects that are alive, and records each swap. */
function watchPage() {
  window.swaps = [];
  addEventListener('snowsettle:shader', (event) => swaps.push(event.detail));
  window.alive = {};
  const gl = WebGL2RenderingContext.prototype;
  for (const kind of ['Program', 'Shader', 'Buffer', 'Texture', 'VertexArray', 'Framebuffer', 'TransformFeedback']) {
    const { [`create${kind}`]: create, [`delete${kind}`]: remove } = gl;
    const objects = new Set();
    Object.defineProperty(alive, kind, { enumerable: true, get: () => objects.size });
    gl[`create${kind}`] = function (...args) {
      const object = create.apply(this, args);
      objects.add(object);
      return object;
    };
    gl[`delete${kind}`] = function (object) {
      objects.delete(object);
      remove.call(this, object);
    };
  }
}

async function startAfter(load) {
  const connected = page.waitForEvent('console', (message) => message.text() === '[vite] connected.');
  await Promise.all([connected, page.waitForEvent('load'), load()]);
  await page.evaluate(async () => {
    window.snow = stage.start({ ...stage.PLAIN, cover: 1 });
    stage.addShapes(snow);
    await snow.advance(0.5);
  });
}

// One page serves every test, and each test undoes its edits.
afterEach(async () => {
  for (const file of edited) await save(file, original(file));
  edited.clear();
  expect(await notice()).toBe(null);
  await page.evaluate(() => swaps.splice(0));
});

/** Writes a file, and waits until the page has been told. */
async function save(file, text) {
  const path = join(tree.path, file);
  if (readFileSync(path, 'utf8') === text) return;
  const told = await page.evaluate(() => edits);
  edited.add(file);
  writeFileSync(path, text);
  await page.waitForFunction((told) => edits > told, told, { polling: 10 });
}

const notice = () => page.evaluate(() => document.querySelector('[role=alert]')?.textContent ?? null);
const grains = () => page.evaluate(() => [...snow.settled()]);
const lineOf = (text, word) => text.split('\n').findIndex((line) => line.includes(word)) + 1;

const picture = () => page.evaluate(async () => (await stage.pixelsOf(snow)).join());

/** Red less blue, summed over the picture. Snow's own shade is blue. */
const redness = () =>
  page.evaluate(async () => {
    const pixels = await stage.pixelsOf(snow);
    return pixels.reduce((sum, red, i) => (i % 4 ? sum : sum + red - pixels[i + 2]), 0);
  });

/** How far the flakes above the shapes move down in 0.4 s. */
const drop = () =>
  page.evaluate(async () => {
    const before = (await stage.alphaOf(snow)).slice(0, 320 * 40);
    await snow.advance(0.4);
    return stage.dropBetween(before, await stage.alphaOf(snow));
  });

async function expectQuietPage() {
  expect(await page.evaluate(() => stage.faults)).toEqual([]);
  expect(await notice()).toBe(null);
}

test('a colour in an included chunk changes the pixels, while flakes and piles stay', async () => {
  const [piles, before] = [await grains(), await picture()];
  expect(piles.length).toBeGreaterThan(300);
  expect(await redness()).toBeLessThan(0);

  await save(COLOUR, RED);
  expect(await redness()).toBeGreaterThan(0);
  expect(await grains()).toEqual(piles);
  const swaps = await page.evaluate(() => window.swaps);
  expect(swaps).toEqual([{ file: COLOUR, ms: expect.any(Number) }]);

  await save(COLOUR, original(COLOUR));
  expect((await picture()) === before).toBe(true);
  await expectQuietPage();
});

test('a motion constant changes the paths, while the piles stay', async () => {
  expect(await drop()).toBe(20);
  const piles = await grains();
  await save(MOTION, change(MOTION, /FALL_SCALE = .*;/, 'FALL_SCALE = 2.0;'));
  expect(await grains()).toEqual(piles);
  expect(await drop()).toBe(40);
  await expectQuietPage();
});

test('every pass is swapped under running snow', async () => {
  await page.evaluate(() => snow.play());
  const files = [
    'fall.frag',
    'calm.vert',
    'flakes.vert',
    'bodies.frag',
    'near.frag',
    'grains.frag',
    'piles.vert',
    'clumps.vert',
  ];
  for (const file of files) await save(`shaders/${file}`, `${original(`shaders/${file}`)}\nconst int UNUSED = 1;`);
  expect(await page.evaluate(() => swaps.map(({ file }) => file.slice('shaders/'.length)))).toEqual(files);

  const time = () => page.evaluate(() => snow.stats().time);
  await expect.poll(time).toBeGreaterThan((await time()) + 0.2);
  expect(await page.evaluate(async () => stage.drawnCover(await stage.alphaOf(snow)))).toBeGreaterThan(0.95);
  await expectQuietPage();
});

test('a uniform that an edit declares gets its value from that save on', async () => {
  // The flakes fall at 50 px/s, so this is red only if the value arrives.
  const code = 'uniform highp vec2 u_speed;\n#define u_shade vec3(u_speed.x / 50.0, 0.0, 0.0)';
  await save(COLOUR, change(COLOUR, /uniform vec3 u_shade;/, code));
  expect(await redness()).toBeGreaterThan(0);
  await expectQuietPage();
});

test.each([
  ['a stage, after its includes', 'shaders/flakes.vert', 'float broken = missing;', /'missing' : undeclared/],
  ['a chunk', 'shaders/lib/wind.glsl', '/* two\nlines */\n\n\n\nfloat broken = missing;', /'missing' : undeclared/],
  ['a chunk of many passes', COLOUR, '#include broken.glsl', /cannot read shaders\/lib\/broken\.glsl/],
])(
  'a fault in %s shows its file and line until fixed, and the last good shader runs',
  async (_, file, code, message) => {
    const before = await picture();
    const text = `${original(file)}\n${code}\n`;
    await save(file, text);
    const lines = (await notice()).split('\n');
    expect(lines[0]).toMatch(message);
    expect(lines[0].split(': ')[0]).toBe(`${file}:${lineOf(text, 'broken')}`);
    expect(new Set(lines).size).toBe(lines.length);
    expect(await page.getByRole('alert').isVisible()).toBe(true);
    expect((await picture()) === before).toBe(true);

    await save('shaders/clumps.vert', `${original('shaders/clumps.vert')}\n`);
    expect(await notice()).toMatch(message);
    await save(file, original(file));
    await expectQuietPage();
  },
);

test.each([
  ['a comment', MOTION, '// What sets', '/* What sets', '/* What sets', /comment is never closed/],
  ['a brace', FALL, /veil = -1\.0;\n {2}}/, 'veil = -1.0;', 'if (isNew) {', /brace is never closed/],
  ['a function', 'shaders/lib/view.glsl', /\* u_view;\n}/, '* u_view;', 'vec2 viewPoint', /brace is never closed/],
  [
    'nothing, after a branch that is off',
    'shaders/piles.frag',
    'int cell =',
    'int cell = missing +',
    'missing',
    /undeclared/,
  ],
])('leaving %s unclosed is reported where it is', async (_, file, from, to, word, message) => {
  const text = change(file, from, to);
  await save(file, text);
  expect((await notice()).split('\n')[0]).toMatch(new RegExp(`^${file}:${lineOf(text, word)}: .*${message.source}`));
});

test.each([
  ['is blank', 'vec4(0.0)', true],
  ['has a veil of NaN', 'vec4(fract(uv), fall, uintBitsToFloat(0x7fc00000u))', true],
  ['lies far outside the sky', 'vec4(uv - 50.0, fall, veil)', true],
  ['has all flakes in one place', 'vec4(0.5, 0.5, fall, veil)', false],
])('after an edit whose state %s, the next good save brings the snow back', async (_, state, isBroken) => {
  const painted = () =>
    page.evaluate(async () => (await stage.alphaOf(snow)).slice(0, 320 * 90).filter(Boolean).length);
  const step = () => page.evaluate(() => snow.advance(0.3));
  const before = await painted();
  await save(FALL, change(FALL, /v_state = .*;/, `v_state = ${state};`));
  await step();
  expect(await notice()).toEqual(
    isBroken ? expect.stringMatching(/^shaders\/lib\/fall\.glsl: the flakes' state is broken/) : null,
  );

  await save(FALL, original(FALL));
  await step();
  expect((await painted()) / before).toBeCloseTo(1, 0);
  expect(await drop()).toBe(20);
  await expectQuietPage();
});

test('a link error names the pair', async () => {
  await save('shaders/near.frag', change('shaders/near.frag', /v_look/g, 'v_other'));
  expect(await notice()).toMatch(/^shaders\/near\.vert and \.frag: .*v_other/);
});

test.each([
  ['gains an output', /out vec4 v_state;/, 'out vec4 v_state;\nout vec2 v_velocity;'],
  ['is renamed', /v_state/g, 'v_flake'],
  ['moves', /location = 0/, 'location = 1'],
])('a state that %s needs a reload, and the snow carries on', async (_, from, to) => {
  await save(FALL, change(FALL, from, to));
  expect(await notice()).toMatch(/^shaders\/fall\.vert: .*needs a page reload/);
  expect(await drop()).toBe(20);
});

test('an edit made while the context is lost is there after the restore', async () => {
  const piles = await grains();
  await page.evaluate(async () => {
    window.restore = await stage.loseContext();
  });
  await save(COLOUR, RED);
  await page.evaluate(() => restore());
  expect(await redness()).toBeGreaterThan(0);
  expect(await grains()).toEqual(piles);
  await expectQuietPage();
});

test('a context lost in the middle of a swap comes back with the last good shader, if the edit is broken', async () => {
  await save(COLOUR, RED);
  await page.evaluate(() => {
    const gl = document.querySelector('#sky').getContext('webgl2');
    gl.linkProgram = (program) => {
      delete gl.linkProgram;
      gl.linkProgram(program);
      window.lost = stage.loseContext();
    };
  });
  await save(COLOUR, shaded('missing'));
  expect(await notice()).toBe(null);
  await page.evaluate(() => lost.then((restore) => restore()));
  expect(await redness()).toBeGreaterThan(0);
  expect(await notice()).toContain(`${COLOUR}:${lineOf(RED, 'u_shade =')}: 'missing'`);
  expect(await page.evaluate(() => stage.faults)).toEqual([]);
});

test('a page opened on a broken shader says where, and starts once it is fixed', async () => {
  await save(COLOUR, shaded('missing'));
  await startAfter(() => page.reload());
  expect(await notice()).toContain(`${COLOUR}:${lineOf(RED, 'u_shade =')}: 'missing'`);

  await startAfter(() => writeFileSync(join(tree.path, COLOUR), RED));
  expect(await redness()).toBeGreaterThan(0);
});

test('a page opened on a fall that writes no state starts once that is fixed', async () => {
  await save(FALL, change(FALL, /v_state = .*;/, 'v_state = vec4(0.0);'));
  await startAfter(() => page.reload());
  expect(await notice()).toMatch(/^shaders\/lib\/fall\.glsl: .*state is broken/);

  await startAfter(() => writeFileSync(join(tree.path, FALL), original(FALL)));
  expect(await drop()).toBe(20);
});

test('a hook with the wrong signature is told so, and not of a line of ours', async () => {
  const heard = await page.evaluate(async () => {
    snow.set({ shaders: { motion: 'vec3 motion(Flake f, vec2 v) { return v.xyy; }' } });
    await snow.advance(0);
    snow.set({ shaders: {} });
    return stage.faults.splice(0);
  });
  expect(heard).toEqual(['Error: motion: the code must define vec2 motion(Flake flake, vec2 velocity)']);
});

test.each([
  ['steer', '= MOST_ITERATIONS'],
  ['budget', '= 0'],
])('a fault in hooks/%s.glsl is put down to its line, and not to the hook that meets it', async (name, word) => {
  const file = `shaders/hooks/${name}.glsl`;
  const tryHook = () =>
    page.evaluate(async () => {
      snow.set({ shaders: { motion: 'vec2 motion(Flake f, vec2 v) { return 0.5 * v; }' } });
      await snow.advance(0);
      return stage.faults.splice(0);
    });
  const write = (text) => () => writeFileSync(join(tree.path, file), text);
  const text = change(file, word, '= missing');
  // A chunk that stands before the hook reloads the page.
  await (name === 'budget' ? startAfter(write(text)) : save(file, text));
  const place = `${file}:${lineOf(text, 'missing')}: 'missing' : undeclared identifier`;
  expect(await tryHook()).toEqual([
    `Error: The fault is in the library's own shaders, and not in this code:\n${place}`,
  ]);
  expect(await notice()).toContain(place);
  expect(await drop()).toBe(20);

  await startAfter(write(original(file)));
  expect(await tryHook()).toEqual([]);
  expect(await drop()).toBe(10);
  await page.evaluate(() => snow.set({ shaders: {} }));
});

test('an edit keeps the hooks that are running', async () => {
  await page.evaluate(() => snow.set({ shaders: { motion: 'vec2 motion(Flake f, vec2 v) { return 0.5 * v; }' } }));
  expect(await drop()).toBe(10);
  await save(MOTION, change(MOTION, /FALL_SCALE = .*;/, 'FALL_SCALE = 2.0;'));
  expect(await drop()).toBe(20);
  await page.evaluate(() => snow.set({ shaders: {} }));
  expect(await drop()).toBe(40);
  await expectQuietPage();
});

test('20 edits, some of them broken, leave nothing behind', async () => {
  const census = () => page.evaluate(() => ({ ...alive, elements: document.querySelectorAll('*').length }));
  const [before, piles] = [await census(), await grains()];
  expect(before).toMatchObject({ Program: 9, Shader: 0 });

  for (let edit = 1; edit <= 20; edit++) {
    const file = edit % 2 ? 'shaders/grains.frag' : 'shaders/flakes.vert';
    await save(file, `${original(file)}\nconst int EDIT = ${edit % 10 === 5 ? 'missing' : edit};`);
    await page.evaluate(() => snow.advance(0));
  }
  expect(await page.evaluate(() => swaps.length)).toBe(18);
  expect(await census()).toEqual(before);
  expect(await grains()).toEqual(piles);
  await expectQuietPage();
});

test('a pass that is switched on later takes an earlier edit, and the next one', async () => {
  const file = 'shaders/mist/show.frag';
  await save(file, change(file, /o_color = .*;/, 'o_color = vec4(1.0, 0.0, 0.0, 1.0);'));
  await page.evaluate(() => snow.set({ mist: 0.5 }));
  await expect.poll(redness).toBeGreaterThan(0);
  await save(file, original(file));
  expect(await redness()).toBeLessThan(0);
  await expectQuietPage();
});

test('piles that are shown from snapshots take an edit to their lighting in the next frame', async () => {
  await page.evaluate(async () => {
    snow.destroy();
    window.snow = stage.start({ count: 0, cover: 1, autoplay: true });
    stage.addShapes(snow);
    await stage.until(() => snow.stats().time > 0.4);
    const nextFrame = () => new Promise((resolve) => snow.onFrame(resolve));
    window.firstShown = new Promise((resolve) => addEventListener('snowsettle:shader', resolve))
      .then(nextFrame)
      .then(() => {
        const context = new OffscreenCanvas(320, 240).getContext('2d');
        context.drawImage(document.querySelector('#sky'), 0, 0);
        return context.getImageData(0, 0, 320, 240).data;
      });
  });
  await save(COLOUR, RED);
  const first = await page.evaluate(async () =>
    (await firstShown).reduce((sum, red, i, pixels) => (i % 4 ? sum : sum + red - pixels[i + 2]), 0),
  );
  expect(first / (await redness())).toBeCloseTo(1, 1);
});
