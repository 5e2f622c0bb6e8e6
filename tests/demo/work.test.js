// The demo keeps a visitor's work, and passes on only what they mean to.
import { afterAll, beforeAll, expect, test } from 'vitest';
import { LINK_V1 } from '../fixtures/link-v1.js';
import {
  advance,
  copied,
  drag,
  grains,
  notice,
  openControls,
  PHONE,
  press,
  settings,
  startDemo,
} from '../support/demo.js';
import { sweep } from '../support/tiers.js';

const BAR = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 90 10"><path d="M0 0h90v9H0z" fill="red"/></svg>';
const STROKE = [
  [400, 300],
  [520, 340],
  [640, 300],
];

let demo;
beforeAll(async () => {
  demo = await startDemo();
});
afterAll(() => demo?.close());

const visit = (query, device) => demo.visit(`count=500&${query}`, device);
const wordsOf = (page) => page.getByRole('textbox', { name: 'Your words' });
const weatherOf = (page) => page.getByRole('combobox', { name: 'Weather' });
const go = (page, name) => press(page, name, 'link');

async function heightOfSnow(page) {
  const heights = (await grains(page)).map(({ y }) => y);
  return Math.max(...heights) - Math.min(...heights);
}

test('a link and the address hold the content of their own scene, and no other', async () => {
  const page = await visit('scene=text');
  await wordsOf(page).fill('Private note');
  await openControls(page);
  for (const name of ['Draw', 'Shader', 'Tree']) {
    await go(page, name);
    await weatherOf(page).selectOption('Thaw');
    await page.waitForURL(/melt=/);
    for (const link of [page.url(), await copied(page, 'Copy link')]) expect(link).not.toContain('#');
  }
  await go(page, 'Text');
  expect(await copied(page, 'Copy link')).toMatch(/#text=Private\+note$/);
});

test('the words in a drawing’s link of format 1 wait in their own scene', async () => {
  const page = await demo.testPage();
  await page.goto(demo.url + LINK_V1.query);
  await openControls(page);
  expect(await copied(page, 'Copy link')).toMatch(/#drawing=[\w.]+$/);
  await page.reload();
  await go(page, 'Text');
  expect(await wordsOf(page).inputValue()).toBe(LINK_V1.link.content.text);
});

test('the address follows the keys in one entry, and a reload, Back and Forward keep words and weather', async () => {
  const page = await visit('scene=text');
  const entries = await page.evaluate(() => history.length);
  await wordsOf(page).fill('');
  await wordsOf(page).pressSequentially('Noël 눈');
  await openControls(page);
  await weatherOf(page).selectOption('Autumn');
  await page.waitForURL(/leaves.*#text=No%C3%ABl\+%EB%88%88$/);
  expect(await page.evaluate(() => history.length)).toBe(entries);
  const made = await settings(page);
  const expectKept = async (words) => {
    await expect.poll(() => wordsOf(page).inputValue()).toBe(words);
    expect(await settings(page)).toEqual(made);
  };

  // Each of these comes before the address has caught up.
  await wordsOf(page).fill('Reloaded');
  await page.reload();
  await expectKept('Reloaded');
  await wordsOf(page).fill('Left');
  await go(page, 'Draw');
  await page.reload();
  await go(page, 'Text');
  await expectKept('Left');
  await wordsOf(page).fill('Latest');
  await page.evaluate(() => history.go(-2));
  await expectKept('Latest');
  await page.goForward();
  await page.goForward();
  await expectKept('Latest');
  expect(page.url()).toMatch(/#text=Latest$/);
});

sweep(test, ['text', 'gather'])('words too long for a link stay in the field of %s, and it says so', async (scene) => {
  const page = await visit(`scene=${scene}`);
  const start = 'x'.repeat(77);
  await wordsOf(page).fill('');
  await page.keyboard.insertText(`${start}👍🏽 and more`);
  expect(await wordsOf(page).inputValue()).toBe(`${start}👍🏽 and more`);
  expect(await notice(page)).toMatch(/only the first 77 characters are shown and kept/);
  await page.waitForURL(new RegExp(`=${start}$`));
  await wordsOf(page).fill(`${start}xxx`);
  expect(await notice(page)).toBe('');
});

test('the receiver of a link sees the sender’s lines, in any window', async () => {
  async function linesOn(page) {
    const code = await copied(page, 'Copy code');
    return [...code.matchAll(/text: (.*?), y:/g)].map(([, line]) => line);
  }
  const sender = await visit('scene=text');
  await openControls(sender);
  await wordsOf(sender).fill('Happy holidays to all of you');
  const receiver = await demo.testPage(PHONE);
  await receiver.goto((await copied(sender, 'Copy link')).replace('?', '?autoplay=false&'));
  const lines = await linesOn(sender);
  expect(lines.length).toBeGreaterThan(1);
  await openControls(receiver);
  expect(await linesOn(receiver)).toEqual(lines);
});

test('two links in one tab stay apart, and the address alone is enough where storage is forbidden', async () => {
  const page = await visit('scene=text#text=One');
  await page.evaluate(() => location.assign('#text=Two'));
  await expect.poll(() => wordsOf(page).inputValue()).toBe('Two');
  await page.goBack();
  await expect.poll(() => wordsOf(page).inputValue()).toBe('One');

  await page.addInitScript(() => {
    Object.defineProperty(window, 'sessionStorage', { get: () => document.createElement('') });
  });
  await page.reload();
  await wordsOf(page).fill('Three');
  await page.waitForURL(/Three/);
  await page.reload();
  expect(await wordsOf(page).inputValue()).toBe('Three');
});

test('work that a tab has stored in its first form still opens', async () => {
  const page = await visit('');
  await page.evaluate(() => {
    sessionStorage.setItem('snowsettle-demo:text', 'k1');
    sessionStorage.setItem('snowsettle-demo:k1', '{"address":"?v=1&scene=text&wind=-7#text=Kept","isForeign":false}');
  });
  await go(page, 'Text');
  expect([await wordsOf(page).inputValue(), (await settings(page)).wind]).toEqual(['Kept', -7]);
});

test('a reload that comes just as the address changes, and so loses the entry’s state, keeps the words', async () => {
  const page = await visit('scene=text#text=Before');
  const address = page.url();
  await wordsOf(page).fill('After');
  await page.waitForURL(/After/);
  await page.evaluate((stale) => history.replaceState(null, '', stale), address);
  await page.reload();
  expect(await wordsOf(page).inputValue()).toBe('After');

  await page.evaluate(() => location.assign('#text=Another'));
  await expect.poll(() => wordsOf(page).inputValue()).toBe('Another');
});

test('a link in a newer format is left as it came', async () => {
  const page = await visit('v=2&scene=text#text=Later');
  const address = page.url();
  await page.reload();
  expect(page.url()).toBe(address);
  expect(await notice(page)).toMatch(/newer format/);
});

test('a drawing outlasts a reload, and its undo history a look at another scene', async () => {
  const page = await visit('scene=draw&cover=1');
  const example = await grains(page);
  await press(page, 'Erase all');
  await drag(page, STROKE);
  await go(page, 'Geometry');
  await go(page, 'Draw');
  await page.evaluate(() => snow.pause());
  expect(await heightOfSnow(page)).toBeLessThan(60);
  await press(page, 'Undo');
  expect(await grains(page)).toEqual([]);
  await press(page, 'Undo');
  expect((await grains(page)).length).toBeCloseTo(example.length, -2);

  await press(page, 'Erase all');
  await drag(page, STROKE);
  await page.reload();
  expect(await heightOfSnow(page)).toBeGreaterThan(20);
  expect(await heightOfSnow(page)).toBeLessThan(60);
});

test('the visitor’s code runs after a reload, however long it is, and can be undone after another scene', async () => {
  const page = await visit('scene=shader');
  const sheet = page.getByRole('textbox', { name: 'GLSL of motion' });
  const motion = async () => (await settings(page)).shaders.motion;
  const example = await motion();
  const code = `// ${'x'.repeat(9000)}\nvec2 motion(Flake flake, vec2 velocity) { return -velocity; }`;
  const write = async () => {
    await sheet.press('ControlOrMeta+a');
    await page.keyboard.insertText(code);
    await expect.poll(motion).toBe(code);
  };
  await write();
  await go(page, 'Text');
  await go(page, 'Shader');
  await sheet.press('ControlOrMeta+z');
  await expect.poll(motion).toBe(example);
  await write();
  await page.reload();
  expect(await motion()).toBe(code);
});

test('a link’s code still waits for a click after a reload', async () => {
  const page = await visit(`scene=shader#motion=${encodeURIComponent('vec2 motion(Flake f, vec2 v) { return v; }')}`);
  await page.getByRole('textbox', { name: 'GLSL of motion' }).press('Space');
  await page.waitForURL(/v=1/);
  await page.reload();
  await page.getByRole('button', { name: 'Run this code' }).waitFor();
  expect((await settings(page)).shaders).toEqual({});
});

sweep(
  test,
  ['tree', 'text', 'shader', 'bench'],
  (scene) => scene === 'text',
)('a file dropped on %s opens in Picture, and stays', async (scene) => {
  const page = await demo.testPage();
  await page.goto(`${demo.url}?scene=${scene}`);
  const target = page.locator({ text: '[type=text]', shader: '.cm-content:visible' }[scene] ?? '#header');
  const leftToBrowser = await target.evaluate((element, svg) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([svg], 'bar.svg', { type: 'image/svg+xml' }));
    const options = { bubbles: true, cancelable: true, dataTransfer };
    return ['dragover', 'drop'].filter((type) => element.dispatchEvent(new DragEvent(type, options)));
  }, BAR);
  expect(leftToBrowser).toEqual([]);
  const showsBar = async () => {
    const heights = (await grains(page)).map(({ y }) => y);
    return heights.length > 100 && Math.max(...heights) - Math.min(...heights) < 20;
  };
  await expect.poll(showsBar).toBe(true);
  await go(page, 'Draw');
  await go(page, 'Picture');
  await expect.poll(showsBar).toBe(true);
});

test('a bad file, or a link with other words for another scene, costs the visitor nothing', async () => {
  const page = await visit('scene=text');
  await wordsOf(page).fill('Mine');
  await page.evaluate(() => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File(['print(1)'], 'tool.py'));
    document.body.dispatchEvent(new DragEvent('drop', { bubbles: true, dataTransfer }));
  });
  await expect.poll(() => notice(page)).toMatch(/^No snow on tool.py: .*unsupported format/);
  expect(await wordsOf(page).inputValue()).toBe('Mine');
  await demo.open(page, 'scene=draw#text=Theirs');
  await go(page, 'Text');
  expect(await wordsOf(page).inputValue()).toBe('Theirs');
  await page.goBack();
  await page.goBack();
  await expect.poll(() => wordsOf(page).inputValue()).toBe('Mine');
});

test('the Weather menu names the weather that there is', async () => {
  const page = await visit('scene=draw');
  await openControls(page, 'Motion');
  expect(await weatherOf(page).inputValue()).toBe('Custom');
  for (const name of ['Flurries', 'Blossom', 'The scene’s own']) {
    await weatherOf(page).selectOption(name);
    const link = await copied(page, 'Copy link');
    const other = await demo.testPage();
    await other.goto(link.replace('?', '?autoplay=false&'));
    await openControls(other);
    expect(await weatherOf(other).inputValue()).toBe(name);
    await other.close();
  }
  await page.getByRole('slider', { name: 'Wind' }).press('ArrowRight');
  expect(await weatherOf(page).inputValue()).toBe('Custom');
});

sweep(test, [
  ['text', { viewport: { width: 1024, height: 768 } }],
  ['text', PHONE],
  ['tree', { viewport: { width: 1024, height: 768 } }],
  ['tree', PHONE],
])('opening the controls on %s knocks no snow off, at %j', async (scene, device) => {
  const words = encodeURIComponent('Happy holidays to all of you');
  const page = await visit(`scene=${scene}&cover=0&count=6000&maxDepth=6&growth=8&ground=false#text=${words}`, device);
  await expect.poll(() => advance(page, 1).then(() => grains(page))).not.toEqual([]);
  await advance(page, 3);
  await page.evaluate(() => snow.set({ growth: 0 }));
  const before = (await grains(page)).length;
  for (let turn = 0; turn < 2; turn++) {
    await press(page, 'Controls');
    await advance(page, 0.5);
  }
  expect((await grains(page)).length).toBeGreaterThan(0.85 * before);
});
