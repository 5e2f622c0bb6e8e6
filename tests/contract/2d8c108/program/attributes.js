// Each attribute of <snow-settle>, in each spelling, with each form of value that it takes.
const SWITCH = ['', 'true', 'false', 'yes', 'no', 'on', 'off', '1', '0', ' TRUE '];
const SHARE = ['0', '1', '0.5', '.5', '50%', ' 50 % ', '5e-1'];
const RATE = ['0', '2', '2.', '+2.5', '2px', '2 PX/S', '1000'];
const DEPTH = ['0', '200', '8px', ' 8.5 PX '];
const RATIO = ['0.1', '1', '1.5', 'auto', ' AUTO '];
const MOTION = ['still', 'ignore', ' Ignore '];
const Z_INDEX = ['0', '-1', '+5', '2147483647', '-2147483647'];

export const ATTRIBUTES = {
  on: ['.left', ' .left, .right ', 'body > div:not(.left)', '', ' '],
  count: ['0', '50', '1e2', '1,000', '1 000', '1_000', 'auto', ' Auto '],
  adaptive: [...SWITCH, 'adaptive'],
  size: [
    '2 6',
    '2,6',
    '2, 6',
    '2;6',
    '2-6',
    '2 - 6',
    '2–6',
    '2 to 6',
    '[2, 6]',
    '2px 6px',
    '2px-6px',
    '.5 1.5',
    '3',
    '3px',
  ],
  speed: ['20 60', '20-60', '20px/s 60px/s', '20px/s-60px/s', '20 px 60 px', '[20,60]', '40', '0 5000'],
  sway: ['12 4', '12px 4s', '12, 4', '[12, 4]', '12PX 4S', '0 0.1', '1000 1000'],
  wind: ['20', '-20', '+20', '20px', '20px/s', ' 20 px/s ', '2e1', '-5000', '5000'],
  gusts: SHARE,
  color: ['#def', '#DDEEFF', ' white ', 'rgb(200 220 255 / 50%)', 'hsl(200, 50%, 90%)'],
  opacity: SHARE,
  'max-depth': DEPTH,
  maxdepth: DEPTH,
  growth: RATE,
  melt: RATE,
  scatter: ['0', '100', '4px'],
  cover: SHARE,
  ground: [...SWITCH, 'ground'],
  pointer: [...SWITCH, 'pointer'],
  'pixel-ratio': RATIO,
  pixelratio: RATIO,
  'reduced-motion': MOTION,
  reducedmotion: MOTION,
  seed: ['0', '7', ' 1e3 ', '4294967295'],
  'z-index': Z_INDEX,
  zindex: Z_INDEX,
  autoplay: [...SWITCH, 'autoplay'],
  debug: [...SWITCH, 'debug'],
};

/** HTML's own and a framework's, which draw no warning. */
export const FOREIGN = {
  id: 'snow',
  class: 'a',
  title: 'Snow',
  'data-test': 'a',
  'aria-hidden': 'true',
  'x-on:load': 'a',
};
