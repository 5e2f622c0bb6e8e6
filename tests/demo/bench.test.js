import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { launchChromium } from '../../scripts/chromium.js';
import { serve } from '../../scripts/server.js';
import { RELEASE, sweep } from '../support/tiers.js';

let server;
let browser;

beforeAll(async () => {
  [server, browser] = await Promise.all([serve(), launchChromium()]);
});

afterAll(() => Promise.all([browser?.close(), server?.close()]));

test('the benchmark scene shows progress, can be stopped, and gives a result to copy', RELEASE, async () => {
  const page = await browser.newPage({
    viewport: { width: 390, height: 700 },
    permissions: ['clipboard-read', 'clipboard-write'],
  });
  const errors = [];
  page.on('pageerror', (error) => errors.push(error.message));
  await page.goto(`${server.url}?scene=bench`);
  const button = (name) => page.getByRole('button', { name, exact: true });

  await button('Run').click();
  await page.locator('#bench table').waitFor({ timeout: 120_000 });
  expect(await page.locator('#bench progress').evaluate((bar) => bar.value)).toBeGreaterThan(0.1);
  // A slow device has finished by now, and has nothing to stop.
  await page.evaluate(() => {
    const start = document.querySelector('#bench button');
    if (start.textContent === 'Stop') start.click();
  });
  await button('Run again').waitFor();
  expect(await page.locator('#bench canvas').count()).toBe(0);

  await button('Copy the result').click();
  await page.getByText('Copied.').waitFor();
  const copied = await page.evaluate(() => navigator.clipboard.readText());
  expect(copied).toContain('a software driver');
  expect(copied).toMatch(/\| +10,000 \| +[\d.]+ \(.+\) \| +[\d.]+ \(.+\) \| +[\d.]+ \| +[\d.]+ \|/);
  expect(errors).toEqual([]);
  await page.close();
});

async function startOnPhone(prepare) {
  const page = await browser.newPage({ viewport: { width: 320, height: 568 } });
  onTestFinished(() => page.close());
  await page.goto(`${server.url}?scene=bench`);
  if (prepare) await page.evaluate(prepare);
  await page.getByRole('button', { name: 'Run', exact: true }).click();
  return page;
}

test('it says why it ended early, a phone shows the whole result, and that is kept', RELEASE, async () => {
  // Frames of over 100 ms at the first count end the run.
  const page = await startOnPhone(() => {
    const { beginTransformFeedback } = WebGL2RenderingContext.prototype;
    WebGL2RenderingContext.prototype.beginTransformFeedback = function (mode) {
      for (const end = performance.now() + 110; performance.now() < end; );
      beginTransformFeedback.call(this, mode);
    };
  });
  await page.getByRole('button', { name: 'Run again' }).waitFor({ timeout: 120_000 });
  const status = page.locator('#bench [role=status]');
  const measured = await page.locator('#bench td').nth(2).textContent();
  expect(await status.textContent()).toBe(
    `Done. A frame of 10,000 flakes took ${measured} ms. ` +
      'A run ends above 100 ms, so it did not try 50,000, 200,000, 1,000,000 and 4,000,000.',
  );
  const panel = await page.locator('.bench-panel').boundingBox();
  for (const part of [status, page.locator('#bench table')]) {
    const { x, y, width, height } = await part.boundingBox();
    expect(Math.min(x - panel.x, y - panel.y)).toBeGreaterThan(0);
    expect(Math.min(panel.x + panel.width - x - width, panel.y + panel.height - y - height)).toBeGreaterThan(0);
  }

  const shown = await page.locator('.bench-panel').textContent();
  await page.reload();
  expect(await page.locator('.bench-panel').textContent()).toBe(shown);
  expect(await page.getByRole('button', { name: 'Copy the result' }).isEnabled()).toBe(true);
});

sweep(test, [0, 1])('it stops, and says why, when context %i is lost', async (index) => {
  const page = await startOnPhone();
  await page
    .locator('#bench canvas')
    .nth(index)
    .evaluate((canvas) => {
      canvas.getContext('webgl2').getExtension('WEBGL_lose_context').loseContext();
    });
  await page.getByRole('button', { name: 'Run again' }).waitFor();
  expect(await page.locator('#bench [role=status]').textContent()).toBe(
    'Stopped, since the browser took the GPU away.',
  );
});
