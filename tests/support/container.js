// Judges snow in a container from a screenshot, in any browser. The page is black, and the flakes fill the air.
import { PNG } from 'pngjs';
import { expect } from 'vitest';
import { runIn, screenshotsOf } from './cases.js';

const SQUALL = '{ container: ".hero", count: 3000, size: 16, opacity: 1, adaptive: false, seed: 1, ground: true }';
const CSS = '.hero{position:absolute;left:60px;top:40px;width:240px;height:160px;background:#600}';

/** For each, where snow shows is where red does. */
export const CONTAINERS = {
  'rounded corners': { css: '.hero{border-radius:70px 10px 50% 0}' },
  'a fraction of a pixel and a border': { css: '.hero{left:60.6px;top:41.4px;border:9px solid #600}' },
  'a slanted clip-path': { css: '.hero{clip-path:polygon(0 0,100% 0,100% 50%,0 100%)}' },
  'a turn and a scale': { css: '.hero{transform:rotate(12deg) scale(.8);border-radius:30px}' },
  'a scroller around it': {
    css: '.pane{position:relative;margin:70px 100px;width:150px;height:100px;overflow:hidden}',
    body: '<div class="pane"><div class="hero"></div></div>',
    act: 'document.querySelector(".pane").scrollTo(70, 80)',
  },
  'a move and a resize': { act: 'document.querySelector(".hero").style.cssText = "left:150px;top:130px;width:120px"' },
  'more height than the view, scrolled to its end': {
    css: 'body{height:4000px}.hero{height:3000px;border-radius:60px}',
    act: 'scrollTo(0, 2850)',
  },
  'a modal dialog': {
    css: '.hero{margin:0;padding:0;border:0;border-radius:30px}',
    body: '<dialog class="hero"></dialog>',
    act: 'document.querySelector(".hero").showModal()',
  },
  'a scroller around it, in a modal dialog': {
    css: 'dialog{margin:70px 100px;padding:0;border:0;width:150px;height:100px;overflow:hidden;background:#000}',
    body: '<dialog><div class="hero"></div></dialog>',
    act: 'document.querySelector("dialog").showModal(); document.querySelector("dialog").scrollTo(70, 80)',
  },
  'a header over it': {
    css: 'header{position:fixed;z-index:2;inset:0 0 auto;height:90px;background:#006}',
    body: '<header></header><div class="hero"></div>',
  },
  'a round card over its foot': {
    css: '.card{position:absolute;left:100px;top:150px;width:150px;height:99px;border-radius:30px;background:#006}',
    body: '<div class="hero"></div><div class="card"></div>',
  },
  'a page that scrolls over it': {
    css: '.hero{position:sticky;top:0;margin-left:60px}main{position:relative;height:2000px;background:#006}',
    body: '<div class="hero"></div><main></main>',
    act: 'scrollTo(0, 70)',
  },
  'a replacement': { act: 'document.querySelector(".hero").outerHTML = `<div class="hero" style="left:130px"></div>`' },
};

export const containerPage = ({ css = '', body = '<div class="hero"></div>' }) => ({
  css: `html{scrollbar-width:none}${CSS}${css}`,
  body,
  script: `window.snow = snowsettle.snowOn([], ${SQUALL})`,
});

/** What is wrong, in words. The flakes are far greener than anything on the page. */
function judgeContainer(without, withSnow) {
  const [page, shot] = [without, withSnow].map((bytes) => PNG.sync.read(bytes));
  const { width, height } = page;
  const isRed = (i) => page.data[4 * i] > 25 + page.data[4 * i + 2];
  const around = (i) => [-2, 0, 2].flatMap((x) => [-2, 0, 2].map((y) => i + x + y * width));
  let [inside, reached, outside] = [0, 0, 0];
  for (let i = 0; i < width * height; i++) {
    const isSnow = shot.data[4 * i + 1] > 20 + page.data[4 * i + 1];
    if (isRed(i)) [inside, reached] = [inside + 1, reached + isSnow];
    else if (isSnow && !around(i).some(isRed)) outside++;
  }
  const faults = outside ? [`${outside} px of snow outside`] : [];
  return inside > 5000 && reached > 0.6 * inside ? faults : [...faults, `snow on ${reached} of ${inside} px inside`];
}

export async function expectConfined(tab, { act = '' }) {
  await runIn(tab, `await snow.ready; await settle(); ${act}; await settle()`);
  const { withSnow, without } = await screenshotsOf(tab);
  expect(judgeContainer(without, withSnow)).toEqual([]);
  expect(await tab.evaluate('warnings')).toEqual([]);
}
