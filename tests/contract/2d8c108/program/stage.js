// What a check sets up, and takes down again.

/** No flakes and no growth, so that the piles are what `cover` makes them. */
export const COVERED = { seed: 1, autoplay: false, count: 0, cover: 1, growth: 0, melt: 0, maxDepth: 10 };
/** Bare surfaces under a fall that reaches them soon. */
export const FALLING = { ...COVERED, count: 600, adaptive: false, cover: 0, growth: 6, size: [1, 3], speed: [80, 120] };

/** Left, top, right and bottom of the slab in the canvas, and of the page's two boxes. */
export const SLAB = [40, 70, 120, 90];
export const LEFT = [40, 100, 120, 160];
export const RIGHT = [200, 100, 280, 160];

const started = [];
// A browser keeps few contexts, so every snow gets the same canvas.
let canvas;

export function theCanvas() {
  canvas ??= document.createElement('canvas');
  canvas.style.cssText = 'top: 0; left: 0; width: 160px; height: 120px';
  if (!canvas.isConnected) document.body.append(canvas);
  return canvas;
}

export function keep(snow) {
  started.push(snow);
  return snow;
}

function stopAll() {
  for (const snow of started.splice(0)) snow.destroy();
}

export function startSnow({ createSnow }, options) {
  stopAll();
  return keep(createSnow({ canvas: theCanvas(), ...options }));
}

export function startOnSlab(library, options, surfaceOptions) {
  const snow = startSnow(library, options);
  const slab = library.path('M40 70H120V90H40Z');
  return { snow, surface: surfaceOptions ? snow.add(slab, surfaceOptions) : snow.add(slab) };
}

export async function startOnPage({ snowOn }, targets, options) {
  stopAll();
  const snow = keep(snowOn(targets, options));
  await snow.ready;
  return snow;
}

/** Adds markup to the page, and returns all the body's elements. */
export function write(markup) {
  document.body.insertAdjacentHTML('beforeend', markup);
  return [...document.body.children];
}

export const writeBoxes = () => write('<div class="box left"></div><div class="box right"></div>');

export function paint(width, height, color, data = `M0 0H${width}V${height}H0Z`) {
  const picture = Object.assign(document.createElement('canvas'), { width, height });
  const context = picture.getContext('2d');
  context.fillStyle = color;
  context.fill(new Path2D(data));
  return picture;
}

export async function frames(count) {
  for (let i = 0; i < count; i++) await new Promise(requestAnimationFrame);
}

export function watchConsole() {
  const warnings = [];
  console.warn = console.error = (...parts) => warnings.push(parts.join(' '));
  return warnings;
}

export function tidyUp() {
  stopAll();
  document.body.replaceChildren();
}
