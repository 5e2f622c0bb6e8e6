// The names that the manual promises. To take one away or rename it breaks programs, and needs an upgrade step in CHANGELOG.md.
const words = (text) => text.split(/\s+/);

export const EXPORTS = {
  snowsettle: words('createSnow polygon star curve path toPath2D'),
  'snowsettle/lazy': words('createSnow polygon star curve path toPath2D'),
  'snowsettle/page': words('snowOn silhouette illustration'),
  'snowsettle/element': [],
  'snowsettle/video': words('record'),
};
export const TYPES = words('Snow Surface');

export const SETTINGS =
  words(`count adaptive size speed sway wind gusts turbulence motionBlur front mist lights sun shade
  color opacity glow sprites piles icicles maxDepth drape growth melt scatter cover ground pointer shaders uniforms pixelRatio maxFps
  reducedMotion`);

export const OPTIONS = {
  createSnow: words('canvas seed autoplay onError'),
  snowOn: words('container toggle season zIndex debug'),
  polygon: words('fillRule'),
  star: words('x y radius innerRadius points'),
  curve: words('width segments'),
  path: words('fillRule width'),
  add: words('z maxDepth drape shelter loose'),
  advance: words('step'),
  record: words('seconds fps loop format bitrate alpha paint onProgress signal'),
};

const shared = words('settings snowing set play pause stop start advance onFrame shake clear settled stats destroy');
export const MEMBERS = {
  createSnow: [...shared, 'add', 'resize', 'gather', 'release', 'burst'],
  snowOn: [...shared, 'ready'],
  add: words('setTransform setShape shake remove'),
  stats: words('count sampled landed grains time frameMs settleMs'),
};

const kebab = (name) => name.replace(/[A-Z]/g, '-$&').toLowerCase();
export const ELEMENT_ATTRIBUTES = ['on', 'seed', 'autoplay', ...SETTINGS, ...OPTIONS.snowOn].map(kebab);
export const TARGET_ATTRIBUTES = words(
  'data-snow-depth data-snow-drape data-snow-outline data-snow-shed data-snow-shelter',
);

export const DIST = words(
  'esm/ cjs/ types/ index.js page.js element.js video.js snowsettle.min.js THIRD-PARTY-LICENSES.md',
);
