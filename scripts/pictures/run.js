// Renders the manual's pictures from the real engine. Names as arguments pick some of them; SNOW_PICTURES is where to.
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { PNG } from 'pngjs';
import { launchChromium } from '../chromium.js';
import { serve } from '../server.js';
import { ROOT } from '../system.js';
import { Gif } from './gif.js';

const FOLDER = process.env.SNOW_PICTURES ?? join(ROOT, 'docs/images');
const BARE = '#header, #tools, #prompts { opacity: 0 }';
const JPEG = { type: 'jpeg', quality: 84, timeout: 0 };
const FRAME_SECONDS = 0.04;
const LARGEST_ANIMATION = 2_000_000;

const server = await serve();
const browser = await launchChromium();

async function open(path, [width, height, deviceScaleFactor]) {
  const page = await browser.newPage({ viewport: { width, height }, deviceScaleFactor });
  await page.goto(server.url + path, { timeout: 0 });
  return page;
}

const advance = (page, seconds) => page.evaluate((time) => window.snow.advance(time), seconds);

async function openScene(query, size) {
  const page = await open(`?autoplay=false&adaptive=false&seed=12&${query}`, size);
  await page.waitForFunction(() => window.snow && document.getElementById('figures').textContent, null, { timeout: 0 });
  return page;
}

async function scene(query, size, seconds, style) {
  const page = await openScene(query, size);
  await advance(page, seconds);
  return page.screenshot({ ...JPEG, style });
}

async function piles(panels) {
  const page = await open('scripts/pictures/piles.html', [300 * panels.length, 240, 2]);
  for (const panel of panels) await page.evaluate((options) => window.addPanel(options), panel);
  return page.screenshot({ ...JPEG, quality: 90 });
}

async function sheet() {
  const depths = [{ maxDepth: 6 }, { maxDepth: 12, icicles: 18 }, { maxDepth: 20, icicles: 24 }];
  const rows = ['white', 'grey', 'black'].flatMap((page) => depths.map((depth) => ({ page, ...depth })));
  const page = await open('scripts/pictures/sheet.html', [1320, 112 * rows.length, 3]);
  for (const row of rows) await page.evaluate((options) => window.addRow(options), row);
  return page.screenshot(JPEG);
}

async function lettering() {
  const page = await open('scripts/pictures/lettering.html', [940, 350, 2]);
  await advance(page, 0);
  return page.screenshot({ ...JPEG, quality: 92 });
}

async function shake() {
  const page = await open('scripts/pictures/shake.html', [1200, 720, 2]);
  await page.evaluate(() => window.addFrames(18));
  return page.screenshot(JPEG);
}

async function cabin() {
  const page = await openScene('scene=picture', [1280, 720, 1]);
  await page.waitForFunction(() => window.snow.stats().grains > 0);
  await advance(page, 6.5);
  return page.screenshot({ ...JPEG, style: BARE });
}

/** Most of the way through the writing. */
async function gathering() {
  const page = await openScene('scene=gather&count=300000', [1280, 640, 1.25]);
  // The words are traced before the flakes set out.
  await page.waitForTimeout(3000);
  await page.evaluate(() => window.snow.advance(2.75, { step: 0.05 }));
  return page.screenshot({ ...JPEG, style: BARE });
}

/** The tree gathers snow and is shaken. What lands on it again melts, so the end runs into the start. */
async function animation() {
  const page = await openScene('scene=tree&cover=0&count=720&growth=5&size=1.5,22', [736, 414, 1]);
  await page.addStyleTag({ content: BARE });
  const shoot = async () => PNG.sync.read(await page.screenshot({ timeout: 0 }));
  const gif = new Gif(await shoot(), FRAME_SECONDS);
  for (let frame = 0; frame < 106; frame++) {
    if (frame === 86) await page.evaluate(() => [window.snow.shake(), window.snow.set({ growth: 0 })]);
    if (frame === 94) await page.evaluate(() => window.snow.set({ melt: 30 }));
    await advance(page, FRAME_SECONDS);
    gif.add(await shoot());
  }
  const bytes = gif.finish();
  if (bytes.length > LARGEST_ANIMATION) throw new Error(`The animation is too large: ${bytes.length} bytes`);
  return bytes;
}

const PICTURES = {
  'tree.jpg': () => scene('scene=tree', [1280, 720, 1.25], 12, BARE),
  'gather.jpg': gathering,
  'cabin.jpg': cabin,
  'snow.gif': animation,
  'piles-growth.jpg': () => piles([2, 10, 60].map((seconds) => ({ seconds, caption: `${seconds} s` }))),
  'piles-sheet.jpg': sheet,
  'lettering.jpg': lettering,
  'shake.jpg': shake,
  'blizzard.jpg': () => scene('scene=blizzard&count=1000000&cover=0.9', [1280, 720, 1.25], 15, BARE),
  'shader.jpg': () => scene('scene=shader', [1280, 720, 1.25], 7, '#header { opacity: 0 }'),
  'geometry.jpg': () => scene('scene=geometry&count=3000&growth=6', [1280, 720, 1], 10, '#header { opacity: 0 }'),
};

try {
  mkdirSync(FOLDER, { recursive: true });
  for (const name of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PICTURES)) {
    if (!Object.hasOwn(PICTURES, name)) throw new Error(`"${name}" is none of ${Object.keys(PICTURES).join(', ')}`);
    const bytes = await PICTURES[name]();
    writeFileSync(join(FOLDER, name), bytes);
    console.log(`${name}: ${Math.round(bytes.length / 1000)} kB`);
    for (const context of browser.contexts()) await context.close();
  }
} finally {
  await browser.close();
  await server.close();
}
