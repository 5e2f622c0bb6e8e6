// Drawings as editors save them, snowed on by layers.
import { describe, expect, test } from 'vitest';
import { inspect } from '../../src/core/inspect.ts';
import { toPath2D } from '../../src/index.ts';
import { illustration } from '../../src/page.ts';
import { pictureOf, snowIn, stage } from '../support/stage.js';

const BOX = { x: 0, y: 0, width: 400, height: 300 };
const svg = (content, attributes = '') =>
  `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 400 300" ${attributes}>${content}</svg>`;
const SKY = '<rect id="night" width="400" height="300" fill="#124"/>';
const BEAM = '<rect id="beam" x="50" y="150" width="300" height="20" fill="#f00"/>';
const POST = '<rect id="post" x="180" y="60" width="40" height="240" fill="#0f0"/>';
const STILL = [1, 0, 0, 1, 0, 0];

async function snowedOn(source, options, settings) {
  const art = await illustration(typeof source === 'string' ? new Blob([source]) : source, BOX, options);
  const set = stage({ cover: 1, ...settings });
  const undo = art.addTo(set.snow);
  /** The snow along a level edge at `y`. */
  const on = async (left, right, y) => snowIn(await set.piles(), left, y - 4, right, y - 1);
  return { ...set, art, undo, on };
}

function painted(art, scale = 1) {
  const context = new OffscreenCanvas(400 * scale, 300 * scale).getContext('2d');
  context.scale(scale, scale);
  art.draw(context);
  return pictureOf(context.canvas, 400);
}

const FILES = {
  Figma: `<svg width="800" height="600" viewBox="0 0 800 600" fill="none" xmlns="http://www.w3.org/2000/svg">
    <g id="Night sky" clip-path="url(#clip0_1_2)"><rect width="800" height="600" fill="url(#paint0)"/>
    <g id="beam" filter="url(#filter0_d)"><rect x="100" y="300" width="600" height="40" fill="#F00"/></g>
    <path id="post" d="M360 120H440V600H360V120Z" fill="#0F0"/></g>
    <defs><filter id="filter0_d" x="0" y="200" width="800" height="300" filterUnits="userSpaceOnUse">
    <feDropShadow dy="4" stdDeviation="8" flood-opacity="0.5"/></filter>
    <linearGradient id="paint0"><stop stop-color="#124"/></linearGradient>
    <clipPath id="clip0_1_2"><rect width="800" height="600" fill="white"/></clipPath></defs></svg>`,
  Illustrator: `<?xml version="1.0" encoding="utf-8"?>
    <!DOCTYPE svg [ <!ENTITY ns_svg "http://www.w3.org/2000/svg"> <!ENTITY ns_ai "http://ns.adobe.com/AdobeIllustrator/10.0/"> ]>
    <svg xmlns="&ns_svg;" xmlns:i="&ns_ai;" xmlns:xlink="http://www.w3.org/1999/xlink" x="0px" y="0px"
      viewBox="0 0 400 300" style="enable-background:new 0 0 400 300;" xml:space="preserve">
    <style type="text/css">.st0{fill:#124;} .st1{fill:#F00;} .st2{clip-path:url(#SVGID_2_);fill:#0F0;} .st3{display:none;}</style>
    <switch><foreignObject requiredExtensions="&ns_ai;" width="1" height="1"><i:pgfRef/></foreignObject><g i:extraneous="self">
    <rect class="st0" width="400" height="300"/><rect id="beam" x="50" y="150" class="st1" width="300" height="20"/>
    <g id="post"><defs><rect id="SVGID_1_" x="180" y="60" width="40" height="240"/></defs>
    <clipPath id="SVGID_2_"><use xlink:href="#SVGID_1_"/></clipPath><circle class="st2" cx="200" cy="200" r="190"/></g>
    <g class="st3"><rect x="10" y="30" width="100" height="9"/></g></g></switch></svg>`,
  Inkscape: `<svg width="40mm" height="30mm" viewBox="0 0 40 30" xmlns="http://www.w3.org/2000/svg"
      xmlns:inkscape="http://www.inkscape.org/namespaces/inkscape" xmlns:xlink="http://www.w3.org/1999/xlink">
    <inkscape:grid/><g inkscape:label="Layer 1" inkscape:groupmode="layer" transform="translate(-5 -7)">
    <rect style="fill:#124" x="5" y="7" width="40" height="30"/>
    <g style="fill:#f00;mix-blend-mode:normal"><rect id="beam" x="10" y="22" width="30" height="2"/></g>
    <use id="post" xlink:href="#beam" style="fill:#0f0" transform="matrix(0 1 -2 0 71 3)"/></g></svg>`,
  'a text editor': svg(BEAM + POST, 'style="background: #124"'),
};

describe.each(Object.keys(FILES))('a beam behind a post, as %s saves it,', (editor) => {
  test('has snow beside the post and none over it, and its sky has none', async () => {
    const { on, grains, art } = await snowedOn(FILES[editor]);
    expect(await on(160, 179, 150)).toBeGreaterThan(0.9);
    expect(await on(181, 219, 150)).toBe(0);
    expect(await on(190, 210, 60)).toBeGreaterThan(0.9);
    expect(grains().filter(({ y }) => y < 40 || y > 151)).toEqual([]);
    expect(painted(art).rgba(200, 160)).toEqual([0, 255, 0, 255]);
  });

  test('moves with its snow, and is painted there at once', async () => {
    const { on, art, snow } = await snowedOn(FILES[editor]);
    await snow.advance(0.1);
    art.move('#beam', new DOMMatrix().translate(0, 50));
    art.move('#post', [1, 0, 0, 1, -100, 0]);
    const { rgba } = painted(art, 3);
    expect([rgba(300, 210), rgba(100, 210)]).toEqual([
      [255, 0, 0, 255],
      [0, 255, 0, 255],
    ]);
    expect(rgba(200, 100)).toEqual([17, 34, 68, 255]);
    // It is as sharp as the screen allows.
    expect([rgba(79.5, 100)[1], rgba(80.5, 100)[1]]).toEqual([34, 255]);
    expect([await on(150, 250, 150), await on(81, 119, 200)]).toEqual([0, 0]);
    expect(await on(181, 219, 200)).toBeGreaterThan(0.9);
  });
});

describe('what holds no snow', () => {
  const AT = 'x="60" y="40" width="80" height="60"';
  test.each([
    ['a see-through shadow', `<rect ${AT} opacity=".4"/>`],
    ['a multiplied one', `<style>.a{mix-blend-mode:multiply}</style><g class="a"><rect ${AT} fill="#888"/></g>`],
    ['one that is named so', `<g id="Cabin_Shadow_1_"><rect ${AT}/></g>`],
    [
      'a blurred glow',
      `<filter id="f" x="-1" y="-1" width="3" height="3"><feGaussianBlur stdDeviation="6"/></filter><rect ${AT} fill="gold" filter="url(#f)"/>`,
    ],
    [
      'a halo',
      `<radialGradient id="g"><stop/><stop offset="1" stop-opacity="0"/></radialGradient><rect ${AT} fill="url(#g)"/>`,
    ],
    ['a band of sky', '<rect y="60" width="400" height="70" fill="#235"/>'],
    [
      'a moon with a crater',
      '<circle cx="100" cy="70" r="30" fill="#ffd"/><circle cx="95" cy="75" r="8" fill="#aa9"/>',
    ],
    ['a star, alone in the sky', `<rect id="Star 1" ${AT} fill="gold"/>`],
    ['a dark shadow that is barely see-through', `<rect ${AT} opacity=".7"/>`],
    ['the cut end of what runs off the top', '<rect x="10" y="-50" width="30" height="350"/>'],
    ['a cloud that is named so', `<rect id="cloud 2" ${AT} rx="30" fill="#eee"/>`],
  ])('such as %s, is left out', async (_, part) => {
    const { grains, on } = await snowedOn(svg(SKY + part + BEAM));
    expect(grains().filter(({ y }) => y < 130)).toEqual([]);
    expect(await on(100, 300, 150)).toBeGreaterThan(0.9);
  });

  test('hides none either, if it is see-through', async () => {
    const { on } = await snowedOn(svg(`${BEAM}<rect x="90" y="90" width="200" height="200" opacity=".3"/>`));
    expect(await on(100, 280, 150)).toBeGreaterThan(0.9);
  });

  test.each([
    ['a backdrop', '<rect y="4" width="400" height="296"/>', 4],
    ['faint', '<rect x="50" y="90" width="300" height="20" opacity=".2"/>', 90],
    ['named as a cloud', '<rect id="cloud" x="50" y="90" width="300" height="20"/>', 90],
  ])('gets it where all that there is, is %s', async (_, part, y) => {
    expect(await (await snowedOn(svg(part))).on(100, 300, y)).toBeGreaterThan(0.9);
  });

  test('gets it by `settle`, and the rest then only hide it', async () => {
    const glass = '<rect class="glass" x="20" y="40" width="100" height="20" opacity=".2"/>';
    const { on } = await snowedOn(svg(SKY + glass + BEAM + POST), { settle: '.glass, #beam' });
    expect(await on(40, 100, 40)).toBeGreaterThan(0.9);
    expect(await on(160, 179, 150)).toBeGreaterThan(0.9);
    expect([await on(181, 219, 150), await on(170, 230, 60)]).toEqual([0, 0]);
  });
});

test('a part that is behind another has no snow to peep out, until it comes out', async () => {
  const car = '<rect id="car" x="100" y="104" width="100" height="40"/>';
  const { art, grains, on } = await snowedOn(svg(`${car}<rect id="wall" x="80" y="100" width="140" height="200"/>`), {
    settle: '#car',
  });
  art.move('*', STILL);
  expect(grains()).toEqual([]);
  art.move('#car', [1, 0, 0, 1, 150, 0]);
  expect(await on(270, 330, 104)).toBeGreaterThan(0.9);
});

test.each([
  ['just under its crest', 106, 'Bus', true],
  ['with a shadow', 60, 'House_with_shadow', true],
  ['with smoke', 60, 'Chimney and smoke', true],
  ['that is called a glow', 60, 'Lamp glow', false],
])('the snow of a hill is hidden by a thing %s', async (_, top, name, hasSnow) => {
  const hill = '<path d="M0 130Q200 70 400 130V290H0z" fill="#356"/>';
  const thing = `<g id="${name}"><rect x="100" y="${top}" width="200" height="120"/></g>`;
  const { piles, grains } = await snowedOn(svg(SKY + hill + thing));
  expect(snowIn(await piles(), 60, 116, 95, 122)).toBeGreaterThan(0.9);
  expect(snowIn(await piles(), 120, 116, 280, 140)).toBeLessThan(0.05);
  expect(grains().some(({ x, y }) => Math.abs(x - 200) < 9 && y > top - 2 && y < top)).toBe(hasSnow);
});

test('a line that is drawn around a fill is one solid with it', async () => {
  const wall = 'x="100" y="100" width="200" height="150"';
  const { snow, grains } = await snowedOn(
    svg(`<rect ${wall}/><rect ${wall} fill="none" stroke="red" stroke-width="4"/>`),
  );
  const shapes = inspect(snow)
    .figures()
    .filter(({ maxDepth }) => maxDepth > 0);
  const context = new OffscreenCanvas(1, 1).getContext('2d');
  expect(shapes.map(({ shape }) => context.isPointInPath(toPath2D(shape), 200, 200))).toEqual([true]);
  expect(Math.max(...grains().map(({ y }) => y))).toBeCloseTo(98, 0);
});

test('a pane shares the cap of its frame, until it leaves it', async () => {
  const pane = '<rect id="pane" x="106" y="106" width="88" height="88" fill="gold"/>';
  const { art, grains, on } = await snowedOn(svg(`<rect x="100" y="100" width="100" height="100"/>${pane}`));
  expect(grains().filter(({ y }) => y > 100.5)).toEqual([]);
  art.move('#pane', [1, 0, 0, 1, 150, 0]);
  expect(await on(270, 330, 106)).toBeGreaterThan(0.9);
});

test('a plain fir, too steep for a pile, has a white tip unless `drape` says otherwise', async () => {
  const fir = svg('<path d="M200 50l40 150h-80z"/>');
  const tipOf = async (settings) => snowIn(await (await snowedOn(fir, {}, settings)).piles(), 197, 70, 203, 80);
  expect(await tipOf({})).toBeGreaterThan(0.9);
  expect(await tipOf({ drape: 0 })).toBe(0);
});

test('a bitmap is one layer, as it was when it was given, and an <img> of an SVG has its layers', async () => {
  const context = new OffscreenCanvas(400, 300).getContext('2d');
  context.fillRect(50, 150, 300, 20);
  const reading = snowedOn(context.canvas);
  context.clearRect(0, 0, 400, 300);
  const { art, on } = await reading;
  art.move('*', [1, 0, 0, 1, 0, 50]);
  expect(await on(100, 300, 200)).toBeGreaterThan(0.9);
  expect([painted(art).at(200, 160), painted(art).at(200, 210)]).toEqual([0, 1]);

  const image = Object.assign(new Image(), { src: `data:image/svg+xml,${encodeURIComponent(svg(SKY + BEAM))}` });
  expect(await (await snowedOn(image)).on(100, 300, 150)).toBeGreaterThan(0.9);
});

test('thousands of parts are taken together, and their layers still move', async () => {
  const bricks = Array.from(
    { length: 6000 },
    (_, i) => `<rect x="${(i % 100) * 4}" y="${240 + Math.floor(i / 100)}" width="4" height="1"/>`,
  );
  const { art, on } = await snowedOn(svg(`<g>${bricks.join('')}</g><g id="near">${BEAM}</g>`));
  art.move('#near', [1, 0, 0, 1, 0, -50]);
  expect(await on(100, 300, 100)).toBeGreaterThan(0.9);
  expect(snowIn(painted(art), 0, 240, 400, 300)).toBeGreaterThan(0.95);
});

test('no script in the file runs, and nothing enters the page', async () => {
  const changes = [];
  const observer = new MutationObserver((records) => changes.push(...records));
  observer.observe(document, { subtree: true, childList: true, attributes: true });
  const live = `<script>window.ran = top.ran = 1</script><style>body { display: none }</style>
    <image href="data:," onerror="top.ran = 2"/><foreignObject><img xmlns="http://www.w3.org/1999/xhtml" src="data:," onerror="top.ran = 3"/></foreignObject>`;
  const art = await illustration(new Blob([svg(live + BEAM + POST, 'onload="top.ran = 4"')]), BOX);
  art.move('#post', STILL);
  expect(painted(art).rgba(100, 160)).toEqual([255, 0, 0, 255]);
  expect([window.ran, top.ran, ...changes, ...observer.takeRecords()]).toEqual([undefined, undefined]);
  observer.disconnect();
});

test('it is placed once in a snow, where it now stands, and its undo takes it away', async () => {
  const { art, snow, undo, grains } = await snowedOn(svg(BEAM));
  const once = grains().length;
  art.addTo(snow);
  expect(grains()).toHaveLength(once);
  undo();
  art.move('#beam', [1, 0, 0, 1, 0, 50]);
  expect(grains()).toEqual([]);
  art.addTo(snow);
  expect(Math.max(...grains().map(({ y }) => y))).toBeCloseTo(200, 0);
});

test('bad input is refused by name, and changes nothing', async () => {
  const file = new Blob([svg(`<defs><path id="spare" d="M0 0h9v9z"/></defs>${BEAM}`)]);
  const refusal = (...values) => expect(illustration(...values)).rejects;
  await refusal(new Blob(['hello']), BOX).toThrow(/unsupported format/);
  await refusal(new Blob([svg('<g>')]), BOX).toThrow(/not well-formed/);
  await refusal(new Blob([svg('<g/>')]), BOX).toThrow(/is empty: it draws nothing/);
  await refusal(file, { ...BOX, width: 0 }).toThrow(/box.width must be/);
  await refusal(file, BOX, { setle: '*' }).toThrow(/did you mean "settle"/);
  await refusal(file, BOX, { settle: '#1' }).toThrow(/settle must be a valid CSS selector/);
  await refusal(file, BOX, { settle: '#roof' }).toThrow(/settle "#roof" matches nothing in the picture/);

  const { art, grains } = await snowedOn(file);
  const before = grains();
  expect(() => art.move('#spare', STILL)).toThrow(/matches nothing that is a part of its own/);
  expect(() => art.move('#beam', [0, 0, 0, 0, 0, 0])).toThrow(/matrix must be invertible/);
  expect(() => art.move('#beam', [900, 0, 0, 1, 0, 0])).toThrow(/extent must be at most/);
  expect(() => art.addTo({})).toThrow(/snow must be what createSnow returns/);
  expect(() => art.draw(document.createElement('canvas'))).toThrow(/context must be a canvas's 2D context/);
  expect(grains()).toEqual(before);
  expect([painted(art).at(45, 160), painted(art).at(55, 160)]).toEqual([0, 1]);
});
