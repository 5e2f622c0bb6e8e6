// For the tests of a page that hosts the snow and its switch.
import { settleScript } from './settle.js';
import { countPixels, settle, snowPixels } from './site.js';

export const BOX = '<div class="box" style="margin:100px;width:200px;height:60px"></div>';
const ATOP_BOX = [110, 96, 290, 99];

/** Full piles, and no loop to wait for. */
export const STILL = { reducedMotion: 'reduce' };
export const QUICK = 'count: 30, cover: 1, pixelRatio: 1';
export const snowOnBox = (options) => `window.snow = snowsettle.snowOn('.box', { ${QUICK}, ${options} })`;

export const buttonOf = (page) => page.getByRole('button', { name: 'Falling snow' });
/** In a view of 480 by 360. */
export const CORNER = { x: 12, y: 308, width: 40, height: 40 };

export const showsPile = async (page) => countPixels(await snowPixels(page), ATOP_BOX) > 400;
export const hasPile = (page) => settle(page).then(() => showsPile(page));

/** How many overlays and switches the page has. */
export const guestsOf = (page) =>
  Promise.all(['overlay', 'toggle'].map((tag) => page.locator(`snowsettle-${tag}`).count()));

/** Opens a page with empty storage, on the test's clock. */
export const openHost = (site, html, options = {}) =>
  site.open(`<script>localStorage.clear(); ${settleScript()}</script>${html}`, { ...STILL, ...options });
