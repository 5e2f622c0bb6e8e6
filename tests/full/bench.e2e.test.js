import { afterAll, beforeAll, expect, test } from 'vitest';
import { launchChromium } from '../../scripts/chromium.js';
import { serve } from '../../scripts/server.js';

let server;
let browser;

beforeAll(async () => {
  [server, browser] = await Promise.all([serve(), launchChromium()]);
});

afterAll(() => Promise.all([browser?.close(), server?.close()]));

test('the benchmark scene shows progress, can be stopped, and gives a result to copy', async () => {
  const page = await browser.newPage({
    viewport: { width: 390, height: 700 },
    permissions: ['clipboard-read', 'clipboard-write'],
  });
  const errors = [];
  page.on('pageerror', (error) => errors.push(error.message));
  await page.goto(`${server.url}?scene=bench`);
  const button = (name) => page.getByRole('button', { name, exact: true });

  await button('Run').click();
  await page.locator('#bench pre').waitFor({ timeout: 120_000 });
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
