// The shader scene, in the static build.
import { afterAll, beforeAll, expect, test } from 'vitest';
import {
  advance,
  copied,
  countPixels,
  DESKTOP,
  notice,
  openControls,
  PHONE,
  press,
  settings,
  startDemo,
} from '../support/demo.js';

const MAGENTA = 'vec4 flakeColor(Flake flake, vec4 color) {\n  return vec4(4.0, 0.0, 4.0, 1.0);\n}';
const LIGHT = 'scene=shader&count=3000';

let demo;
beforeAll(async () => {
  demo = await startDemo();
});
afterAll(() => demo?.close());

const sheetOf = (page, hook) => page.getByRole('textbox', { name: `GLSL of ${hook}` });

async function write(page, hook, text) {
  await press(page, hook);
  await sheetOf(page, hook).press('ControlOrMeta+a');
  await page.keyboard.insertText(text);
}

async function magentaOn(page) {
  await advance(page, 0);
  return countPixels(await page.screenshot(), (red, green, blue) => red > 170 && green < 50 && blue > 170);
}

test('code applies as it is typed, and a faulty line is marked until it is mended', async () => {
  const page = await demo.visit(LIGHT);
  expect(await magentaOn(page)).toBe(0);
  await write(page, 'flakeColor', `uniform float u_red; // 4\n${MAGENTA.replace('4.0', 'u_red')}`);
  await expect.poll(() => magentaOn(page)).toBeGreaterThan(500);

  await write(page, 'flakeColor', MAGENTA.replace('4.0', 'red'));
  const verdict = page.locator('.verdict');
  await expect.poll(() => verdict.textContent()).toMatch(/^flakeColor:2: 'red' : undeclared identifier\n/);
  expect(await page.locator('.cm-line:has(.cm-lintRange-error)').allTextContents()).toEqual([
    '  return vec4(red, 0.0, 4.0, 1.0);',
  ]);
  expect(await magentaOn(page)).toBeGreaterThan(500);
  expect(await notice(page)).toBe('');

  await write(page, 'flakeColor', MAGENTA.replace('4.0', '0.0'));
  await expect.poll(() => verdict.textContent()).toBe('');
  expect(await page.locator('.cm-lintRange-error').count()).toBe(0);
  expect(await magentaOn(page)).toBe(0);
});

test.each([
  ['a desktop', DESKTOP],
  ['a phone', PHONE],
])('on %s every example runs beside its code, with a slider for each uniform', async (_, device) => {
  const page = await demo.visit(LIGHT, device);
  const seen = new Set();
  for (const name of ['Crystal', 'Aurora', 'Embers', 'Candy', 'Bauble', 'Vortex']) {
    await page.locator('#notice').evaluate((element) => element.replaceChildren());
    await press(page, name);
    const said = await notice(page);
    await advance(page, 0.2);
    const { shaders, uniforms, glow } = await settings(page);
    seen.add(JSON.stringify(shaders));
    expect(glow > 0).toBe(name === 'Embers');
    for (const [, uniform] of Object.values(shaders)
      .join()
      .matchAll(/^uniform (?!sampler)\w+ (\w+)/gm)) {
      expect(await page.getByRole('slider', { name: uniform }).count()).toBe([uniforms[uniform]].flat().length);
    }
    expect(said).toBe(['Embers', 'Candy'].includes(name) ? `That also set Glow to ${glow}.` : '');
    expect([await page.locator('.verdict').textContent(), (await notice(page)).replace(said, '')]).toEqual(['', '']);
  }
  expect(seen.size).toBe(6);
  await page.getByRole('slider', { name: 'u_eye.y' }).fill('0.9');
  expect((await settings(page)).uniforms.u_eye).toEqual([0.5, 0.9]);

  const [snow, panel] = await Promise.all(['#snow', '#workbench'].map((id) => page.locator(id).boundingBox()));
  expect(snow.width * snow.height + panel.width * panel.height).toBeCloseTo(
    device.viewport.width * device.viewport.height,
    -3,
  );
});

test('a link carries the code and the sliders, and its code runs only after a click', async () => {
  const author = await demo.visit(LIGHT);
  const code = `// 눈 & "#1" + 100% </script> \`\${x}\`\n${MAGENTA}`;
  await write(author, 'flakeColor', code);
  await expect.poll(async () => (await settings(author)).shaders.flakeColor).toBe(code);
  await author.getByRole('slider', { name: 'u_spin' }).fill('-200');
  await openControls(author);
  const [link, program] = [await copied(author, 'Copy link'), await copied(author, 'Copy code')];
  const { shaders, uniforms } = await settings(author);

  const page = await demo.visit(link.split('?')[1]);
  await sheetOf(page, 'motion').press('Space');
  await sheetOf(page, 'motion').press('Backspace');
  await press(page, 'Tree', 'link');
  await press(page, 'Shader', 'link');
  await sheetOf(page, 'motion').waitFor();
  expect((await settings(page)).shaders).toEqual({});
  expect(await magentaOn(page)).toBe(0);
  await press(page, 'Run this code');
  expect(await settings(page)).toMatchObject({ shaders, uniforms });
  expect(await magentaOn(page)).toBeGreaterThan(500);

  await press(author, 'Text', 'link');
  expect(await copied(author, 'Copy link')).not.toContain('flakeColor');
  await press(author, 'Shader', 'link');
  expect(await settings(author)).toMatchObject({ shaders, uniforms });

  await demo.run(page, program);
  expect(await settings(page)).toMatchObject({ shaders, uniforms });
});

test('the bauble shows in the editor, through a link and in copied code', async () => {
  async function redOn(page) {
    await advance(page, 0);
    return countPixels(await page.screenshot(), (red, green, blue) => red > 200 && green < 80 && blue < 100);
  }
  const author = await demo.visit(LIGHT);
  expect(await redOn(author)).toBeLessThan(50);
  await press(author, 'Bauble');
  expect(await redOn(author)).toBeGreaterThan(500);
  await openControls(author);
  const [link, program] = [await copied(author, 'Copy link'), await copied(author, 'Copy code')];
  const { shaders } = await settings(author);
  expect(Object.keys(shaders)).toContain('flakeSize');

  const page = await demo.visit(link.split('?')[1]);
  for (const open of [() => {}, () => demo.run(page, program)]) {
    await open();
    expect((await settings(page)).shaders).toEqual(shaders);
    expect(await redOn(page)).toBeGreaterThan(250);
  }
});

test('broken code leaves the uniforms of the last good code as they were', async () => {
  const page = await demo.visit(LIGHT);
  await advance(page, 0);
  const { uniforms } = await settings(page);
  await write(page, 'motion', 'broken');
  await expect.poll(() => page.locator('.verdict').textContent()).toMatch(/^motion:1: /);
  expect((await settings(page)).uniforms).toEqual(uniforms);
});

const verdictOf = (page) => page.locator('.verdict').textContent();
const hooksIn = (link) => Object.fromEntries(new URLSearchParams(new URL(link).hash.slice(1)));

test('broken code outlasts another scene and a reload, while the last good code runs and is what is copied', async () => {
  const page = await demo.visit(LIGHT);
  const good = `uniform float u_red; // 0, from 0 to 4\n${MAGENTA.replace('4.0', 'u_red')}`;
  await write(page, 'flakeColor', good);
  await page.getByRole('slider', { name: 'u_red' }).fill('4');
  await advance(page, 0);
  await write(page, 'flakeColor', 'unfinished');
  await expect.poll(() => verdictOf(page)).toMatch(/^flakeColor:1: /);
  const returns = [
    () =>
      press(page, 'Text', 'link')
        .then(() => press(page, 'Shader', 'link'))
        .then(() => page.evaluate('snow.pause()')),
    () => page.reload().then(() => page.evaluate('snow.pause()')),
  ];
  for (const comeBack of returns) {
    await comeBack();
    await expect.poll(() => verdictOf(page)).toMatch(/^flakeColor:1: .*\nThe last good code keeps running\.$/);
    expect(await sheetOf(page, 'flakeColor').textContent()).toBe('unfinished');
    expect(await magentaOn(page)).toBeGreaterThan(500);
  }

  await openControls(page);
  const caveat = /code does not work, so this has the last code that ran\.$/;
  const link = await copied(page, 'Copy link');
  expect(await notice(page)).toMatch(caveat);
  expect(hooksIn(link)).toMatchObject({ flakeColor: good, uniforms: expect.stringContaining('u_red:4') });
  const program = await copied(page, 'Copy code');
  expect(await notice(page)).toMatch(caveat);
  await demo.run(page, program);
  expect(await magentaOn(page)).toBeGreaterThan(500);
});

test('empty hooks are left out of what is copied, and it says so', async () => {
  const page = await demo.visit(LIGHT);
  await openControls(page);
  const linkWithout = async (hook, text) => {
    await write(page, hook, text);
    await expect.poll(async () => (await settings(page)).shaders[hook]).toBe(undefined);
    await advance(page, 0);
    return copied(page, 'Copy link');
  };
  expect(Object.keys(hooksIn(await linkWithout('motion', ' ')))).toEqual(['uniforms', 'flakeColor']);
  expect(await notice(page)).toBe('Link copied. The editor has no code for motion, so this has none.');
  const link = await linkWithout('flakeColor', '// later');
  expect(await notice(page)).toBe('Link copied. The editor has no code, so this has plain snow.');

  await page.goto(link);
  expect(await sheetOf(page, 'motion').textContent()).toContain('return velocity;');
  expect([(await settings(page)).shaders, await page.locator('.gate').count()]).toEqual([{}, 0]);
});

test("a link's broken code is not passed on once it has been tried, and no good code is claimed", async () => {
  const page = await demo.visit(`${LIGHT}#motion=broken`);
  await openControls(page);
  expect(hooksIn(await copied(page, 'Copy link'))).toEqual({ motion: 'broken' });
  expect(await notice(page)).toContain('has not run here');
  await press(page, 'Run this code');
  await expect.poll(() => verdictOf(page)).toMatch(/^motion:1: .*\nPlain snow falls meanwhile\.$/);
  expect(hooksIn(await copied(page, 'Copy link'))).toEqual({ motion: '' });
  expect(await notice(page)).toMatch(/does not work, so this has plain snow\.$/);
});

test('the tabs that are marked are those at fault now', async () => {
  const page = await demo.visit(LIGHT);
  const marked = () => page.locator('.tabs .faulty').allTextContents();
  await write(page, 'flakeColor', 'broken');
  await expect.poll(marked).toEqual(['flakeColor']);
  await write(page, 'pileColor', 'uniform vec3 u_eye;');
  await expect.poll(marked).toEqual(['motion', 'pileColor']);
  await page.keyboard.press('ControlOrMeta+z');
  await expect.poll(marked).toEqual(['flakeColor']);
  // Only the link finds this, in a program that has the motion too.
  await write(page, 'flakeColor', 'uniform vec4 u_all[2]; vec4 flakeColor(Flake f, vec4 c) { return u_all[0]; }');
  await expect.poll(() => verdictOf(page)).toMatch(/^flakeColor: 'u_all'/);
  expect(await marked()).toEqual(['flakeColor']);
});

test("choosing an example and undoing that does not run a link's code", async () => {
  const page = await demo.visit(`${LIGHT}#flakeColor=${encodeURIComponent(MAGENTA)}`);
  await press(page, 'Candy');
  await press(page, 'flakeColor');
  await sheetOf(page, 'flakeColor').press('ControlOrMeta+z');
  expect(await sheetOf(page, 'flakeColor').textContent()).toContain('u_ribbons');
});

test.each([
  [
    'the page died without a word',
    () => {
      for (const name of ['setItem', 'removeItem']) Storage.prototype[name] = () => {};
    },
  ],
  [
    'the context was lost',
    () =>
      new Promise((resolve) => {
        const canvas = document.querySelector('#snow');
        canvas.addEventListener('webglcontextlost', () => resolve());
        canvas.getContext('webgl2').getExtension('WEBGL_lose_context').loseContext();
      }),
  ],
  [
    'frames stopped coming',
    async () => {
      const realFrame = requestAnimationFrame;
      window.requestAnimationFrame = () => 0;
      window.snow.play();
      // A frame that was already asked for must come before the time passes.
      await new Promise(realFrame);
      const later = performance.now() + 10_000;
      performance.now = () => later;
    },
  ],
])('kept code with which %s is shown, and runs only after a click', async (_, hang) => {
  const page = await demo.visit(LIGHT);
  const reload = async () => {
    await page.reload();
    await sheetOf(page, 'motion').waitFor();
    await page.evaluate(() => window.snow.pause());
    return (await settings(page)).shaders.flakeColor;
  };
  await write(page, 'flakeColor', MAGENTA);
  await expect.poll(async () => (await settings(page)).shaders.flakeColor).toBe(MAGENTA);
  await page.evaluate(hang);
  expect([await reload(), await reload()]).toEqual([undefined, undefined]);
  expect(await page.locator('.gate p').textContent()).toMatch(/^The snow hung the last time/);
  await press(page, 'flakeColor');
  expect(await sheetOf(page, 'flakeColor').textContent()).toContain('vec4(4.0, 0.0, 4.0, 1.0)');
  await press(page, 'Run this code');
  expect(await magentaOn(page)).toBeGreaterThan(500);
  expect(await reload()).toBe(MAGENTA);
});

test('an endless loop is named beside the code until it is mended', async () => {
  const page = await demo.visit(LIGHT);
  const loop = (step) =>
    `vec2 motion(Flake flake, vec2 v) { for (int i = 0; i < 4; ${step}) v.x += sin(v.y); return v; }`;
  const verdict = () => page.locator('.verdict').textContent();
  const run = async (code) => {
    await write(page, 'motion', code);
    await expect.poll(async () => (await settings(page)).shaders.motion).toBe(code);
    await advance(page, 0.1);
  };
  await run(loop(''));
  await expect.poll(verdict).toMatch(/^motion: its loops did not end/);
  expect(await notice(page)).toBe('');
  await openControls(page);
  expect(hooksIn(await copied(page, 'Copy link')).motion).toContain('u_spin');
  await run(loop('i++'));
  await expect.poll(verdict).toBe('');
});

test('code that is too long for a link is not put in one', async () => {
  const page = await demo.visit(LIGHT);
  await write(page, 'flakeColor', `// ${'x'.repeat(8000)}\n${MAGENTA}`);
  await expect.poll(() => magentaOn(page)).toBeGreaterThan(500);
  await openControls(page);
  await press(page, 'Copy link');
  expect(await notice(page)).toMatch(/^No link was copied: a link holds 8,000 characters of code/);
});

test('no other scene loads the editor', async () => {
  const page = await demo.visit('scene=text');
  const hasEditor = () =>
    page.evaluate(async () => {
      const scripts = performance.getEntriesByType('resource').filter(({ name }) => name.endsWith('.js'));
      const texts = await Promise.all(scripts.map(async ({ name }) => (await fetch(name)).text()));
      return texts.some((text) => text.includes('cm-scroller'));
    });
  expect(await hasEditor()).toBe(false);
  await press(page, 'Shader', 'link');
  await expect.poll(hasEditor).toBe(true);
});
