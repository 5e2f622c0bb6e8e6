// What the installed package is asked to do in each browser. A scenario only measures; the tests judge.
import { path } from 'snowsettle';
import { illustration, snowOn } from 'snowsettle/page';
import {
  addShapes,
  alphaOf,
  drawnCover,
  dropBetween,
  faults,
  frames,
  grainsOf,
  loseContext,
  onError,
  PLAIN,
  pixelsOf,
  STORM,
  start,
  stormIn,
  until,
} from './stage.js';
import { tour } from './tour.js';

let pageSnow;
const scrollSize = () => [document.documentElement.scrollWidth, document.documentElement.scrollHeight];

const scenarios = {
  tour,

  async falling() {
    const snow = start(PLAIN);
    const before = await alphaOf(snow);
    await snow.advance(0.6);
    const drop = dropBetween(before, await alphaOf(snow));
    const { time } = snow.stats();
    snow.destroy();
    return { painted: before.filter(Boolean).length, drop, time };
  },

  async settling() {
    const snow = start();
    addShapes(snow);
    await snow.advance(15);
    const grains = grainsOf(snow);
    const cover = drawnCover(await alphaOf(snow));
    snow.destroy();
    return { grains, cover };
  },

  /** A beam behind a post that is then moved. Gives the alpha of the snow along the beam, and the red of the art. */
  async layering() {
    const file = `<svg viewBox="0 0 32 24"><style>.wood { fill: url(#red) }</style>
      <linearGradient id="red"><stop stop-color="red"/></linearGradient><rect width="32" height="24" fill="navy"/>
      <rect class="wood" x="2" y="15" width="28" height="2"/><rect id="post" x="14" y="5" width="4" height="19"/></svg>`;
    const art = await illustration(new Blob([file]), { x: 0, y: 0, width: 320, height: 240 });
    const snow = start({ cover: 1, opacity: 0 });
    art.addTo(snow);
    art.move('#post', [1, 0, 0, 1, 80, 0]);
    const context = Object.assign(document.createElement('canvas'), { width: 320, height: 240 }).getContext('2d');
    art.draw(context);
    const alpha = await alphaOf(snow);
    snow.destroy();
    const places = [160, 218, 222, 258, 262];
    return {
      snowy: places.map((x) => alpha[147 * 320 + x] > 200),
      red: places.map((x) => context.getImageData(x, 160, 1, 1).data[0]),
    };
  },

  /** The share of what is drawn that is in the rows of a bar: once the flakes have gathered there, and once they have left. */
  async gathering() {
    const snow = start();
    const sum = (values) => values.reduce((all, value) => all + value, 0);
    const shareInBar = (alpha) => sum(alpha.subarray(98 * 320, 142 * 320)) / sum(alpha);
    snow.gather(path('M60 100h200v40H60z'), { share: 1, seconds: 1 });
    await snow.advance(1.5);
    const gathered = shareInBar(await alphaOf(snow));
    snow.burst({ x: 160, y: 120 });
    snow.release();
    await snow.advance(9);
    const after = shareInBar(await alphaOf(snow));
    snow.destroy();
    return { gathered, after };
  },

  /** Unlike `advance`, the running loop reads its sample through a fence. */
  async running() {
    const snow = start({ autoplay: true });
    addShapes(snow);
    await until(() => snow.stats().grains > 100);
    const grains = grainsOf(snow);
    snow.destroy();
    return { grains };
  },

  async restoring() {
    const snow = start();
    addShapes(snow);
    await snow.advance(15);
    const before = grainsOf(snow);
    for (let loss = 0; loss < 3; loss++) {
      const restore = await loseContext();
      await restore();
    }
    const cover = drawnCover(await alphaOf(snow));
    const after = grainsOf(snow);
    const { landed } = snow.stats();
    await snow.advance(2);
    const landedSince = snow.stats().landed - landed;
    snow.destroy();
    return { before, after, cover, landedSince };
  },

  /** The storm over the bar, before and after a lost context. */
  async storming() {
    const snow = start(STORM);
    addShapes(snow);
    await snow.advance(3);
    const before = stormIn(await pixelsOf(snow));
    await (await loseContext())();
    await snow.advance(3);
    const after = stormIn(await pixelsOf(snow));
    const { landed } = snow.stats();
    snow.destroy();
    return { before, after, landed };
  },

  /** What each set of faulty shaders is told, and then what the last good ones do, after a lost context. */
  async hooking(faulty) {
    const messages = [];
    const shaders = {
      motion: 'uniform float u_speed;\nvec2 motion(Flake flake, vec2 velocity) { return vec2(0.0, u_speed); }',
      flakeColor:
        'const float TAU = 0.0;\nvec4 flakeColor(Flake f, vec4 color) { return vec4(1.0, TAU, TAU, color.a); }',
      pileColor: 'vec4 pileColor(vec2 position, vec3 normal, vec4 color) { return vec4(0.0, 0.0, 1.0, 1.0); }',
    };
    const snow = start({
      ...PLAIN,
      cover: 1,
      shaders,
      uniforms: { u_speed: 25 },
      onError: ({ message }) => messages.push(message),
    });
    await snow.advance(0);
    for (const each of faulty) {
      snow.set({ shaders: each });
      await snow.advance(0);
    }
    await (await loseContext())();
    const before = await alphaOf(snow);
    await snow.advance(0.4);
    const drop = dropBetween(before, await alphaOf(snow));
    const channelsIn = (pixels) =>
      [0, 1, 2].map((channel) => pixels.some((value, i) => i % 4 === channel && value > 100));
    const flakes = channelsIn(await pixelsOf(snow));
    addShapes(snow);
    const withPiles = channelsIn(await pixelsOf(snow));
    snow.destroy();
    return { messages, drop, flakes, withPiles };
  },

  /** Each scroll size that the page has while snow starts at its end, laid out after every change of style. */
  async arriving() {
    scrollTo(0, scrollSize()[1]);
    const sizes = new Set([`${scrollSize()}`]);
    const { setProperty } = CSSStyleDeclaration.prototype;
    CSSStyleDeclaration.prototype.setProperty = function (...args) {
      setProperty.apply(this, args);
      sizes.add(`${scrollSize()}`);
    };
    const snow = snowOn('.card', { onError });
    await snow.advance(0);
    return { sizes: [...sizes] };
  },

  /** Scrolls a card to 200 px from the top of the view, and leaves the snow on for a screenshot. */
  async scrolling(id) {
    const sizeBefore = scrollSize();
    pageSnow ??= snowOn('.card', { seed: 7, count: 100, cover: 1, pixelRatio: 1, adaptive: false, onError });
    await pageSnow.ready;
    scrollTo(0, sizeBefore[1]);
    await frames(4);
    const sizeAtEnd = scrollSize();

    const card = document.getElementById(id);
    scrollTo(0, card.offsetTop - 200);
    const inView = () => grainsOf(pageSnow).filter(([, y]) => y > 0 && y < innerHeight);
    await until(() => inView().length > 0);
    // By the second step's start, the first has been drawn.
    for (let step = 0; step < 2; step++) await new Promise(pageSnow.onFrame);
    await frames(2);
    return {
      grains: inView(),
      card: card.getBoundingClientRect().toJSON(),
      sizes: [sizeBefore, sizeAtEnd, scrollSize()],
    };
  },
};

window.runScenario = async (name, argument) => ({ ...(await scenarios[name](argument)), faults });
