// The outlines of targets, and their data-snow attributes.
import { ok, same, until } from './expect.js';
import { countOn, depthOn, grainsOf, liesOn, within } from './measure.js';
import { COVERED, LEFT, paint, RIGHT, startOnPage, write } from './stage.js';

/** A picture of 80 by 80 that is solid only in its lower half, so its snow is 40 px below its top. */
const HALF = 'M0 40H80V80H0Z';
const HALF_SVG = `<svg width="80" height="80"><path d="${HALF}" fill="#111"/></svg>`;

export const TARGETS = {
  async 'snow lies on the outline of text, images, canvases, SVG and what an element holds'(library) {
    const picture = paint(80, 80, '#111', HALF);
    const image = Object.assign(new Image(), { src: picture.toDataURL() });
    await image.decode();
    const [holder] = write('<div class="left"><div></div></div>');
    const snow = await startOnPage(library, '.left > *', COVERED);
    const parse = (markup) => document.createRange().createContextualFragment(markup);
    const contents = {
      'an image': image,
      'a canvas': picture,
      'an SVG': parse(HALF_SVG),
      'a box in a clear element': parse('<div style="padding-top: 40px"><div class="box"></div></div>'),
    };
    for (const [name, content] of Object.entries(contents)) {
      holder.replaceChildren(content);
      await snow.advance(0);
      liesOn(snow, [[40, 140, 120, 180]], name);
    }
    holder.replaceChildren(parse('<div style="width: 240px; padding-top: 40px">TT</div>'));
    await snow.advance(0);
    const grains = grainsOf(snow);
    ok(grains.length > 0 && within(grains, [30, 125, 125, 185]).length === grains.length, 'snow lies on the glyphs');
  },

  async 'data-snow-depth sets a full depth, live, and a bad one is named and ignored'(library, warnings) {
    const [left] = write(
      '<div class="box left" data-snow-depth="3"></div><div class="box right" data-snow-depth=" 25PX "></div>',
    );
    const snow = await startOnPage(library, '.box', COVERED);
    ok(depthOn(snow, LEFT) > 0 && depthOn(snow, RIGHT) > depthOn(snow, LEFT) + 6, 'the depths differ');
    for (const [depth, hasSnow] of [
      ['0', false],
      ['200', true],
      ['0px', false],
      ['banana', true],
    ]) {
      left.dataset.snowDepth = depth;
      await snow.advance(0);
      same(depthOn(snow, LEFT) > 0, hasSnow, `whether there is snow at a depth of ${depth}`);
    }
    ok(warnings.splice(0).join().includes('data-snow-depth'), 'a warning names the attribute');
  },

  async 'data-snow-outline takes the box, the text or the pictures'(library) {
    const text = '<div style="position: absolute; top: 40px; left: 160px">TT</div>';
    const [target] = write(`<div class="left" style="width: 240px">${HALF_SVG}${text}</div>`);
    const snow = await startOnPage(library, target, COVERED);
    const places = { box: [30, 80, 290, 112], picture: [30, 125, 130, 185], text: [190, 125, 290, 185] };
    for (const outline of ['box', 'text', 'picture', ' Box ']) {
      target.dataset.snowOutline = outline;
      await snow.advance(0);
      const snowy = Object.keys(places).filter((name) => within(grainsOf(snow), places[name]).length > 0);
      same(snowy, [outline.trim().toLowerCase()], `what has snow by "${outline}"`);
    }
  },

  async 'a click or a key drops the snow of a button, and data-snow-shed overrides that'(library) {
    async function pressBoth(markup, press) {
      document.body.replaceChildren();
      const [left, right] = write(markup);
      const snow = await startOnPage(library, '.box', COVERED);
      liesOn(snow, [LEFT, RIGHT], 'at first');
      await press(right, 240);
      await press(left, 80);
      await until(() => countOn(snow, LEFT) === 0, `the first of ${markup} sheds`);
      liesOn(snow, [RIGHT], markup);
    }
    const click = (_, x) => visitor('click', x, 130);
    await pressBoth('<div class="box left" data-snow-shed="click"></div><div class="box right"></div>', click);
    const buttons = '<button class="box left"></button><button class="box right" data-snow-shed=" NEVER "></button>';
    await pressBoth(buttons, click);
    await pressBoth(buttons, (element) => {
      element.focus();
      return visitor('press', 'Enter');
    });
  },
};
