// The inside of a tab with a large page. It uses only the public API, so it can measure any release.
import { snowOn } from '../../../src/page.ts';
import { countCalls } from './calls.js';
import { heavyPage, SHOPS } from './large-content.js';

/** Few pixels, so that a software driver leaves the main thread a core. */
const OPTIONS = { seed: 1, count: 400, cover: 1, pixelRatio: 0.25, adaptive: false, autoplay: false };
const SCROLL_SPEED = 600;
/** A target that is added in view counts as bare if it has no snow this long afterwards. */
const PATIENCE_MS = 250;
const ADDED = 8;

/** What the page's own script does in each frame. */
const HABITS = {
  rest() {},
  bodyClass: (frame) => document.body.classList.toggle('odd', frame % 2 === 1),
  rootVariable: (frame) => document.documentElement.style.setProperty('--progress', frame % 500),
  scroll: (_, seconds) => scrollTo(0, 120 * seconds),
};

const takeCalls = countCalls();
const nextFrame = () => new Promise(requestAnimationFrame);
const nextTask = () => new Promise((resolve) => setTimeout(resolve));

let snow;
let habit;

/** Lets the snow fall and the page follow its habit. `also(seconds)` runs after each frame has been drawn. */
async function live(ms, also) {
  const start = await nextFrame();
  let frames = 0;
  let elapsed = 0;
  snow?.play();
  for (; elapsed < ms; elapsed = (await nextFrame()) - start) {
    habit(frames++, elapsed / 1000);
    if (also) nextTask().then(() => also(elapsed / 1000));
  }
  snow?.pause();
  await nextTask();
  return { frames, seconds: elapsed / 1000 };
}

function hasSnow(element) {
  const { left, top, right, bottom } = element.getBoundingClientRect();
  const grains = snow.settled();
  for (let i = 0; i < grains.length; i += 3) {
    if (grains[i] >= left && grains[i] <= right && grains[i + 1] >= top - 15 && grains[i + 1] <= bottom) return true;
  }
  return false;
}

async function fill(html) {
  document.body.insertAdjacentHTML('afterbegin', html);
  await Promise.all([...document.images].map((image) => image.decode()));
  await nextFrame();
  await nextTask();
}

window.bench = {
  /** `options` are the snow's, or null for the page alone. */
  async enter(shop, habitName, options = {}) {
    await fill(SHOPS[shop]());
    habit = HABITS[habitName];
    if (!options) return;
    snow = snowOn('.on', { ...OPTIONS, ...options });
    await snow.advance(0);
    if (!hasSnow(document.querySelector('.on'))) throw new Error('The first heading has no snow');
  },

  /** Counts are for the whole turn. */
  async turn(ms) {
    scrollTo(0, 0);
    const before = snow?.stats();
    takeCalls();
    const { frames, seconds } = await live(ms);
    const calls = takeCalls();
    const after = snow?.stats();
    const landings = snow ? (after.landed - before.landed) / (after.time - before.time) : 0;
    return { ...calls, frames, seconds, frameMs: (1000 * seconds) / frames, landings };
  },

  /** For each target that a scroll brings into view, whether it had snow in its first frame there. */
  async scrollIn(ms) {
    const waiting = [...document.querySelectorAll('.on')].filter((one) => one.offsetTop > scrollY + innerHeight);
    const arrivals = [];
    await live(ms, (seconds) => {
      while (waiting[0].offsetTop < scrollY + innerHeight - 20) arrivals.push(hasSnow(waiting.shift()));
      scrollTo(0, SCROLL_SPEED * seconds);
    });
    return arrivals;
  },

  /** The same for targets that are added in view, one after another, each in a new place. */
  async addTargets() {
    const arrivals = [];
    for (let i = 0; i < ADDED; i++) {
      const box = Object.assign(document.createElement('div'), { className: 'on box added' });
      box.style.cssText = `top:${scrollY + 40 + 80 * i}px;height:30px`;
      let isAdded = false;
      // The page has been at its habit for a while when the target comes.
      await live(2 * PATIENCE_MS, (seconds) => {
        if (isAdded || 1000 * seconds < PATIENCE_MS) return;
        isAdded = true;
        document.body.append(box);
      });
      arrivals.push(hasSnow(box));
    }
    return arrivals;
  },

  /** The engine starts first, so that compiling its shaders is not counted as tracing. */
  async enterHeavy(name) {
    await fill(await heavyPage(name));
    snow = snowOn('.late .on', { ...OPTIONS, count: 50 });
    await snow.advance(0);
  },

  /** Makes the targets match, and scrolls down and back. */
  async traceHeavy() {
    await nextTask();
    document.body.className = 'late';
    for (const top of [0, 500, 1000, 1500, 2000, 2500, 3000, 3500, 4000, 4500, 5000, 0]) {
      scrollTo(0, top);
      await snow.advance(0);
      await nextTask();
    }
  },

  grains: () => snow.stats().grains,
};
