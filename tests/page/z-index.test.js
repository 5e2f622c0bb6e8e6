import { expect, test } from 'vitest';
import { countPixels, snowPixels, start, useSite } from '../support/site.js';

const site = useSite();
const VIEW = { viewport: { width: 160, height: 160 } };
const PAGE = `<div style="position:absolute;inset:0;z-index:3;background:#000"></div>
  <div class="box" style="position:absolute;left:40px;top:100px;width:80px;height:60px;z-index:4"></div>`;

test.each([
  ['by default the pile is seen over a backdrop', {}, true],
  ['a low zIndex puts it behind', { zIndex: 2 }, false],
  ['at the highest, debug draws on a bare target', { zIndex: 2 ** 31 - 1, cover: 0, debug: true }, true],
])('%s', async (_, options, isSeen) => {
  const page = await site.open(PAGE, VIEW);
  await start(page, '.box', options);
  await page.evaluate(() => snow.advance(0));
  expect(countPixels(await snowPixels(page), [0, 0, 160, 160]) > 0).toBe(isSeen);
});
