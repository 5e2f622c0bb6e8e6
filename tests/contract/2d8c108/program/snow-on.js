import { ok, same, until } from './expect.js';
import { atop, countOn, liesOn, lightOnScreen, within } from './measure.js';
import { takesEverySetting } from './settings.js';
import { driveControls } from './snow.js';
import { COVERED, FALLING, keep, LEFT, RIGHT, startOnPage, write, writeBoxes } from './stage.js';

export const SNOW_ON = {
  async 'every method of PageSnow works, unbound, and is safe after destroy'(library) {
    writeBoxes();
    await driveControls(await startOnPage(library, '.left', FALLING), LEFT);
  },

  'snowOn takes every setting at both ends of its range, at the start and live'({ snowOn }) {
    takesEverySetting((options) => keep(snowOn([], options)));
  },

  async 'with only a selector, snow falls and is there on arrival; destroy leaves nothing'({ snowOn }) {
    const [left] = writeBoxes();
    const before = document.querySelectorAll('*').length;
    const snow = keep(snowOn('.left'));
    ok(snow.ready instanceof Promise, 'ready is a promise');
    await snow.ready;
    ok(countOn(snow, LEFT) > 0, 'the target has snow when ready resolves');
    await until(() => snow.stats().time > 0 && snow.stats().count > 0, 'the snow falls');
    ok(document.elementFromPoint(80, 102) === left, 'the page keeps its input');
    snow.destroy();
    same(document.querySelectorAll('*').length, before, 'the number of elements');
  },

  async 'targets are a selector, an element or any iterable'(library) {
    const [left, right] = writeBoxes();
    const forms = {
      'a list of selectors': ['.left, .right', [LEFT, RIGHT]],
      'an element': [right, [RIGHT]],
      'an array': [[left], [LEFT]],
      'a NodeList': [document.querySelectorAll('.box'), [LEFT, RIGHT]],
      'an iterator': [new Set([right]).values(), [RIGHT]],
      'an empty array': [[], []],
    };
    for (const [name, [targets, boxes]] of Object.entries(forms)) {
      liesOn(await startOnPage(library, targets, COVERED), boxes, name);
    }
  },

  async 'a selector stays live, and warns while nothing matches'(library, warnings) {
    const [left, right] = writeBoxes();
    const snow = await startOnPage(library, '.snowy', COVERED);
    ok(warnings.splice(0).join().includes('.snowy'), 'a warning names the selector');
    left.classList.add('snowy');
    await snow.advance(0);
    liesOn(snow, [LEFT], 'once it matches');
    left.classList.remove('snowy');
    right.classList.add('snowy');
    await snow.advance(0);
    liesOn(snow, [RIGHT], 'once another matches');
  },

  async 'settled is in viewport pixels, and shake takes an element or an event'(library) {
    const [left, right, tall] = [...writeBoxes(), write('<div style="width: 1px; height: 900px"></div>').at(-1)];
    const snow = await startOnPage(library, [left, right], COVERED);
    scrollTo(0, 50);
    await snow.advance(0);
    liesOn(
      snow,
      [
        [40, 50, 120, 110],
        [200, 50, 280, 110],
      ],
      'after a scroll',
    );
    scrollTo(0, 0);
    await snow.advance(0);
    snow.shake(tall);
    snow.shake(left);
    liesOn(snow, [RIGHT], 'after shaking one');
    tall.addEventListener('click', snow.shake);
    tall.click();
    liesOn(snow, [], 'after shaking as a listener');
  },

  async 'the snow is seen above its target, unless zIndex puts it behind; debug draws outlines'(library) {
    write('<div style="inset: 0; z-index: 3; background: #000"></div><div class="box left" style="z-index: 4"></div>');
    async function lightWith(options) {
      await (await startOnPage(library, '.left', { ...COVERED, ...options })).advance(0);
      return lightOnScreen();
    }
    ok(within(await lightWith({ debug: false }), atop(LEFT)).length > 0, 'the pile is seen');
    same((await lightWith({ zIndex: 2 })).length, 0, 'what is seen behind a backdrop');
    ok((await lightWith({ cover: 0, debug: true, zIndex: 2 ** 31 - 1 })).length > 0, 'debug draws on a bare target');
  },

  async 'snowOn passes faults to onError'(library) {
    const errors = [];
    const snow = await startOnPage(library, [], { ...COVERED, onError: (error) => errors.push(error.message) });
    snow.onFrame(() => {
      throw new Error('my own mistake');
    });
    await snow.advance(0.1);
    await until(() => errors.join().includes('my own mistake'), 'onError is told the cause');
  },
};
