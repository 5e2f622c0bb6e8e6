// Stands in for the campaign page's own script, and scrolls the page up and down under each contestant, or lets it rest.
import { everyFrame } from '../../../src/demo/bench/contestant.ts';
import { intercept, takeTurn } from '../../../src/demo/bench/measure.ts';
import { snowOn } from '../../../src/page.ts';
import { createPageFloor } from './page-floor.js';

const SCROLL_SPEED = 600;
const TARGETS = '#logo, h1, .card, button, #avatar, .item';
/** Style reads and hit tests. */
const READS = [
  [window, 'getComputedStyle', window],
  [Document.prototype, 'elementFromPoint', document],
  [Document.prototype, 'elementsFromPoint', document],
];

async function chosen(options) {
  const snow = snowOn('auto', { autoplay: false, ...options });
  await snow.ready;
  return snow;
}

const CONTESTANTS = {
  page() {
    // Something for the timer to count, off the screen.
    const context = new OffscreenCanvas(1, 1).getContext('2d', { willReadFrequently: true });
    return { isBare: true, context, ...everyFrame(() => context.clearRect(0, 0, 1, 1)) };
  },
  floor: (count) => createPageFloor(document.querySelectorAll(TARGETS), count),
  async snowsettle(count) {
    let context;
    const { getContext } = HTMLCanvasElement.prototype;
    HTMLCanvasElement.prototype.getContext = function (kind, attributes) {
      const made = getContext.call(this, kind, attributes);
      if (kind === 'webgl2') context = made;
      return made;
    };
    const snow = snowOn(TARGETS, { count, adaptive: false, autoplay: false });
    await snow.ready;
    return { context, play: snow.play, pause: snow.pause };
  },
  equal: (count) => chosen({ count }),
  defaults: () => chosen({}),
  async tsparticles(count) {
    const canvas = document.body.appendChild(document.createElement('canvas'));
    return (await import('./tsparticles.js')).create(canvas, count, { fullScreen: { enable: true, zIndex: 100 } });
  },
};

let contestant;

window.bench = {
  async enter(name, count) {
    contestant = await CONTESTANTS[name](count);
  },
  /** Starts or ends a turn in which the page stands still. A page with no snow then asks for no frames. */
  rest(isOn) {
    if (!contestant.isBare) contestant[isOn ? 'play' : 'pause']();
  },
  async turn(ms, minFrames) {
    const range = document.documentElement.scrollHeight - innerHeight;
    const start = performance.now() / 1000;
    let [pageFrames, reads] = [0, 0];
    const scrolling = everyFrame((time) => {
      const travelled = (SCROLL_SPEED * Math.max(0, time - start)) % (2 * range);
      scrollTo({ top: range - Math.abs(range - travelled), behavior: 'instant' });
      pageFrames++;
    });
    const counted =
      (read) =>
      () =>
      (...values) =>
        ++reads && read(...values);
    const undos = READS.map(([owner, name, self]) => intercept(owner, name, counted(owner[name].bind(self))));
    scrolling.play();
    const turn = await takeTurn(contestant, ms, minFrames);
    scrolling.pause();
    for (const undo of undos) undo();
    return { ...turn, pageFrames, reads, seconds: performance.now() / 1000 - start };
  },
};
