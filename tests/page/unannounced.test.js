// Changes that come with no event or mutation. One poll must find each, whether or not the snow runs.
import { describe, expect, test } from 'vitest';
import { change, countPixels, snowPixels, start, useSite } from '../support/site.js';

const site = useSite();

const PAGE = `<style>#own{margin:100px;width:200px;height:100px}#outer{display:flow-root}</style><div id="gap"></div>
  <div id="outer"><div class="box" id="own"></div></div>
  <script>
    const [ownRule, outerRule] = document.styleSheets[1].cssRules;
    const hidden = gap.attachShadow({ mode: 'closed' }).appendChild(document.createElement('div'));
  </script>`;
const AT_FIRST = [104, 96, 130, 100];

describe.each([
  ['running', { autoplay: true }],
  ['paused', {}],
])('%s', (_, options) => {
  test.each([
    ['a rule is added', "document.styleSheets[1].insertRule('#own{border-radius:50%}')", [180, 96, 220, 100]],
    ['a rule is edited', "ownRule.style.borderRadius = '50%'", [180, 96, 220, 100]],
    ['a rule moves it', "ownRule.style.marginLeft = '200px'", [304, 96, 390, 100]],
    ['a rule fades its parent out', 'outerRule.style.opacity = 0'],
    ['a rule masks its parent', "outerRule.style.maskImage = 'linear-gradient(#0000, #0000)'"],
    ['a rule filters it out', "ownRule.style.filter = 'opacity(0)'"],
    ['a closed shadow root grows', "hidden.style.height = '80px'", [104, 176, 130, 180]],
    [
      'a script leaves an animation paused',
      "own.animate({ translate: ['0 80px', '0 80px'] }, 1e6).pause()",
      [104, 176, 130, 180],
    ],
  ])('%s', async (_, script, snowy) => {
    const page = await site.open(PAGE);
    await start(page, '.box', { count: 0, ...options });
    await change(page, 'poll()');
    expect(countPixels(await snowPixels(page), AT_FIRST)).toBeGreaterThan(90);
    await change(page, `${script}; window.waited = poll()`);
    const pixels = await snowPixels(page);
    expect(await page.evaluate('waited')).toBeLessThan(250);
    expect(countPixels(pixels, AT_FIRST)).toBe(0);
    if (snowy) expect(countPixels(pixels, snowy)).toBeGreaterThan(90);
  });
});

test('a ticker that never stops scrolling does not keep an edit from being seen', async () => {
  const page = await site.open(`${PAGE}<p id="ticker" style="overflow:hidden"><i style="padding:999px"></i></p>`);
  await start(page, '.box', { count: 0 });
  await change(page, 'ticker.scrollLeft = 9');
  await change(page, 'ownRule.style.opacity = 0; poll()');
  expect(countPixels(await snowPixels(page), AT_FIRST)).toBe(0);
});
