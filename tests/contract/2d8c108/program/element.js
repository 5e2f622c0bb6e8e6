import { ATTRIBUTES, FOREIGN } from './attributes.js';
import { ok, same, until } from './expect.js';
import { atop, isMostlyRed, lightOnScreen, within } from './measure.js';
import { frames, LEFT, RIGHT, write, writeBoxes } from './stage.js';

const RED_SNOW =
  '<snow-settle on=".left" count="0" cover="100%" maxDepth="8px" color="#f00" autoplay="false"></snow-settle>';

const plain = (text) => text.toLowerCase().replaceAll('-', '');
const nextTask = () => new Promise((resolve) => setTimeout(resolve));
const sees = (test, claim) => until(async () => test(await lightOnScreen()), claim);
const isOnly = (box) => (light) => light.length > 0 && within(light, atop(box)).length > 0.9 * light.length;

function setAll(element, attributes) {
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
}

export const ELEMENT = {
  async '<snow-settle> takes every attribute, in each spelling and form'(_, warnings) {
    writeBoxes();
    const element = document.createElement('snow-settle');
    ok(element instanceof customElements.get('snow-settle'), 'the element is defined');
    setAll(element, FOREIGN);
    const rounds = Math.max(...Object.values(ATTRIBUTES).map((values) => values.length));
    for (let round = 0; round < rounds; round++) {
      for (const [name, values] of Object.entries(ATTRIBUTES)) {
        if (round < values.length) element.setAttribute(name, values[round]);
      }
      // The first round is there at the start, and the rest are live.
      if (round === 0) document.body.append(element);
      await nextTask();
      same(warnings, [], `the warnings for ${element.outerHTML}`);
    }
    await frames(2);
  },

  // Without this, an attribute that was ignored would pass for one that is taken.
  async '<snow-settle> names each attribute whose value it cannot read'(_, warnings) {
    const [element] = write('<snow-settle autoplay="false" count="0"></snow-settle>');
    await nextTask();
    // Any text could one day be a seed.
    for (const name of Object.keys(ATTRIBUTES).filter((name) => name !== 'seed')) {
      element.setAttribute(name, '?!');
      await until(() => warnings.length > 0, `${name}="?!" draws a warning`);
      const warning = warnings.splice(0).join();
      ok(plain(warning).includes(plain(name)), `"${warning}" names ${name}`);
    }
  },

  async '<snow-settle> shows its snow, and takes it when it goes'() {
    writeBoxes();
    const before = document.querySelectorAll('*').length;
    const element = write(RED_SNOW).at(-1);
    await sees((light) => isOnly(LEFT)(light) && isMostlyRed(light), 'red snow lies on the target');
    element.remove();
    await sees((light) => light.length === 0, 'the snow is gone');
    same(document.querySelectorAll('*').length, before, 'the number of elements');
  },

  async '<snow-settle> follows its attributes'(_, warnings) {
    writeBoxes();
    const element = write(RED_SNOW).at(-1);
    await frames(1);
    setAll(element, { on: '.right', color: '?!' });
    await sees((light) => isOnly(RIGHT)(light) && isMostlyRed(light), 'it moves, and keeps the last good colour');
    ok(warnings.splice(0).join().includes('color'), 'a warning names color');
    element.removeAttribute('color');
    await sees((light) => isOnly(RIGHT)(light) && !isMostlyRed(light), 'the default colour is back');
    element.setAttribute('ground', '');
    await sees((light) => within(light, [0, 220, 320, 240]).length > 0, 'snow lies on the ground');
    setAll(element, { melt: '1000', autoplay: 'true' });
    await sees((light) => light.length === 0, 'it plays, and melts');
    setAll(element, { count: '300', size: '4' });
    await sees((light) => within(light, [0, 0, 320, 70]).length > 0, 'flakes fall');
  },
};
