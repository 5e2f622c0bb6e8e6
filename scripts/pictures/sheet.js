import { createSnow, path, star, toPath2D } from '../../src/index.ts';
import { silhouette } from '../../src/page.ts';

const SKY = { x: 0, y: 0, width: 1320, height: 600 };
const ROW = { x: 0, y: 300, width: 1320, height: 112 };
/** The breeze gives the piles a lee side. */
const WEATHER = { seed: 3, cover: 0.7, wind: 35 };

/** The colours of the three headlines on each page. */
const INKS = {
  white: ['#111', '#b3202f', '#111'],
  grey: ['#fff', '#111', '#fff'],
  black: ['#fff', '#e9b44c', '#fff'],
};

const HEADLINES = [
  ['Snow', '800 60px Inter', 14],
  ['winter', 'bold 66px "Liberation Serif"', 200],
  ['눈사람', 'bold 58px NanumGothic', 400],
];

const ring = (radius) =>
  `M${784 - radius} 360a${radius} ${radius} 0 1 0 ${2 * radius} 0a${radius} ${radius} 0 1 0 ${-2 * radius} 0z`;
const BUTTON = path(
  'M608 346h104a10 10 0 0 1 10 10v20a10 10 0 0 1-10 10h-104a10 10 0 0 1-10-10v-20a10 10 0 0 1 10-10z',
);
const LOGO = path(`${ring(37)}${ring(31)}M768 350h32v9h-11v22h-10v-22h-11z`, { fillRule: 'evenodd' });

const FIGURES = [
  [BUTTON, '#2563eb'],
  [LOGO, '#7c3aed', { shelter: false }],
  [star({ x: 882, y: 360, radius: 42 }), '#f2b632'],
  [path('M942 346c30 44 90 44 120 0', { width: 4 }), '#279463'],
  [path('M1076 372l56-42 56 42h-18v30h-76v-30z'), '#c9364a'],
  [path('M1250 318l26 28h-14l30 28h-16l32 32h-116l32-32h-16l30-28h-14z'), '#1d6b4a'],
];

function layer(scale) {
  const canvas = Object.assign(document.createElement('canvas'), {
    width: SKY.width * scale,
    height: SKY.height * scale,
  });
  const context = canvas.getContext('2d');
  context.scale(scale, scale);
  return context;
}

/** A row of the sheet: everything on one page, under one depth of snow. */
window.addRow = async ({ page, ...settings }) => {
  const [row, canvas, art] = [document.createElement('div'), document.createElement('canvas'), layer(devicePixelRatio)];
  row.style.background = page;
  row.append(art.canvas, canvas);
  document.body.append(row);
  const snow = createSnow({ canvas, autoplay: false, pixelRatio: devicePixelRatio, ...WEATHER, ...settings });

  for (const [i, [text, font, x]] of HEADLINES.entries()) {
    const stencil = Object.assign(document.createElement('canvas'), { width: 600, height: 3 * ROW.height });
    const pen = Object.assign(stencil.getContext('2d'), { font });
    pen.scale(3, 3);
    pen.fillText(text, 0, 84);
    Object.assign(art, { font, fillStyle: INKS[page][i] }).fillText(text, x, ROW.y + 84);
    snow.add(await silhouette(stencil, { ...ROW, x, width: 200 }));
  }
  for (const [shape, color, options] of FIGURES) {
    snow.add(shape, options);
    Object.assign(art, { fillStyle: color, strokeStyle: color, lineWidth: shape.width, lineCap: 'round' });
    if (shape.kind === 'open') art.stroke(toPath2D(shape));
    else art.fill(toPath2D(shape), shape.fillRule);
  }
  Object.assign(art, { font: '600 16px Inter', fillStyle: 'white' }).fillText('Buy now', 627, 373);
  await snow.advance(10);
};
