// The inside of a tab with a large page. It uses only the public API, so it can measure any release.
import { snowOn } from '../../../src/page.ts';
import { countCalls } from './calls.js';
import { heavyPage, SHOPS } from './large-content.js';

/** Few pixels, so that a software driver leaves the main thread a core. */
const OPTIONS = { seed: 1, count: 400, cover: 1, pixelRatio: 0.25, adaptive: false, autoplay: false };
/** Turns start this far down, where there are as many targets above the view as at any later place. */
const START = 1000;
const SCROLL_SPEED = 600;
/** The page has been at its habit for this long when a target is added. */
const LEAD_IN_MS = 250;
const ADDED = 8;

/** What the page's own script does in each frame. */
const HABITS = {
  rest() {},
  bodyClass: (frame) => document.body.classList.toggle('odd', frame % 2 === 1),
  rootVariable: (frame) => document.documentElement.style.setProperty('--progress', frame % 500),
  scroll: (_, seconds) => scrollTo(0, START + 120 * seconds),
};

const takeCalls = countCalls();
const nextFrame = () => new Promise(requestAnimationFrame);
const nextTask = () => new Promise((resolve) => setTimeout(resolve));

let snow;
let habit;

/** Lets the snow fall and the page follow its habit. `also(seconds)` runs after each frame, and ends it by true. */
async function live(ms, also) {
  const start = await nextFrame();
  let frames = 0;
  let elapsed = 0;
  let isDone = false;
  snow?.play();
  for (; elapsed < ms && !isDone; elapsed = (await nextFrame()) - start) {
    habit(frames++, elapsed / 1000);
    if (also) nextTask().then(() => (isDone ||= also(elapsed / 1000)));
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
  /** `options` are the snow's, with its `targets`, or null for the page alone. */
  async enter(shop, habitName, options = {}) {
    await fill(SHOPS[shop]());
    scrollTo(0, START);
    habit = HABITS[habitName];
    if (!options) return;
    const { targets = '.on', ...settings } = options;
    snow = snowOn(targets, { ...OPTIONS, ...settings });
    await snow.advance(0);
    const heading = [...document.querySelectorAll('h2')].find((one) => one.offsetTop > START);
    if (!hasSnow(heading)) throw new Error('The first heading in view has no snow');
  },

  /** Counts are for the whole turn. */
  async turn(ms) {
    scrollTo(0, START);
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
      scrollTo(0, START + SCROLL_SPEED * seconds);
    });
    return arrivals;
  },

  /** For targets that are added in view, one after another, the ms until each has snow, up to `limit`. */
  async addTargets(limit) {
    const waits = [];
    for (let i = 0; i < ADDED; i++) {
      const box = Object.assign(document.createElement('div'), { className: 'on box added', textContent: 'New' });
      box.style.cssText = `top:${scrollY + 40 + 80 * i}px;height:50px`;
      let addedAt;
      let wait = limit;
      await live(LEAD_IN_MS + limit, (seconds) => {
        if (1000 * seconds < LEAD_IN_MS) return false;
        addedAt ??= performance.now();
        if (!box.isConnected) document.body.append(box);
        else if (hasSnow(box)) wait = Math.min(wait, performance.now() - addedAt);
        return wait < limit;
      });
      waits.push(wait);
    }
    return waits;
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
