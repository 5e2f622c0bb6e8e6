// What the large page holds.

const ELEMENTS = 20_000;
const FAR_ELEMENTS = 5000;
const FADED_ELEMENTS = 1000;
const WORDS = 'Heavy wool, deep pockets, a collar that stands up. ';
const ICON = '<svg class="on" width="40" height="40"><path d="M2 38 20 2l18 36z"/></svg>';

/** Body text gets snow only if it is asked for. */
const PROSE = 'class="on" data-snow-depth="2"';

const times = (length, make) => Array.from({ length }, (_, i) => make(i)).join('');

/** Sections of a hundred elements. A heading and a card in each have the class `mark`. */
const sections = (elements, mark) =>
  times(
    elements / 100,
    (i) => `<section><h2 class="${mark}">Winter sale ${i}</h2><div class="${mark} box"></div>
      <p>${'<span><b>a</b> </span>'.repeat(48)}</p></section>`,
  );

const shop = (elements) => `<header><div></div></header>${sections(elements, 'on')}`;
const far = (i) => `<div class="far" style="left:${(i % 50) * 24}px;top:${60_000 + 24 * Math.floor(i / 50)}px"></div>`;

export const SHOPS = {
  plain: () => shop(ELEMENTS),
  far: () => shop(ELEMENTS - FAR_ELEMENTS) + times(FAR_ELEMENTS, far),
  faded: () => shop(ELEMENTS - FADED_ELEMENTS) + times(FADED_ELEMENTS, () => '<p class="faded">a</p>'),
};

const dots = (radius) =>
  `<svg class="on" width="1200" height="600">${times(
    3000,
    (i) => `<circle cx="${(i % 100) * 12}" cy="${30 + Math.floor(i / 100) * 19}" r="${radius}"/>`,
  )}</svg>`;

/** The address of a picture of a slope. */
async function hill(width, height) {
  const canvas = new OffscreenCanvas(width, height);
  canvas.getContext('2d').fill(new Path2D(`M0 ${0.1 * height}L${width} ${0.4 * height}V${height}H0z`));
  return URL.createObjectURL(await canvas.convertToBlob());
}

const HEAVY = {
  'an SVG of 3,000 dots': () => dots(4),
  'a paragraph of 200,000 characters': () => `<p ${PROSE}>${WORDS.repeat(4000).slice(0, 200_000)}</p>`,
  'the same with no spaces': () => `<p ${PROSE}>${'겨울세일시작'.repeat(34_000).slice(0, 200_000)}</p>`,
  '500 mixed targets': async () =>
    `<h2 class="on">${WORDS}</h2><p ${PROSE}>${WORDS.repeat(4)}</p>${ICON}
     <img class="on" src="${await hill(400, 200)}" width="200"><div class="on box"></div>`.repeat(100),
  '500 targets, all in view': () => '<button class="on" style="margin:8px">Buy</button>'.repeat(500),
  'an article as one target': () => `<article ${PROSE}>${`<p>${WORDS.repeat(9)}</p>`.repeat(200)}</article>`,
  'an SVG of 3,000 overlapping elements': () => dots(14),
  'a picture of 12 megapixels': async () => `<img class="on" src="${await hill(4000, 3000)}" width="900">`,
  'a heading over 30,000 more elements': () => `<h1 class="on">Sale</h1>${'<div><p><b>a</b></p></div>'.repeat(10_000)}`,
};

export const HEAVY_NAMES = Object.keys(HEAVY);

/** Targets that are slow to trace, above a shop that has none. */
export const heavyPage = async (name) => `<header></header>${await HEAVY[name]()}${sections(ELEMENTS, 'off')}`;
