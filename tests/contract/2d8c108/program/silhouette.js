import { near, ok } from './expect.js';
import { boundsOf, grainsOf, isInside } from './measure.js';
import { COVERED, paint, startSnow, write } from './stage.js';

// Every picture is a ramp, twice as wide as it is high, that falls to the right.
const RAMP = 'M0 0V20H40Z';
const XMLNS = 'xmlns="http://www.w3.org/2000/svg"';
const BOX = { x: 20, y: 10, width: 80, height: 80 };

/** The ramp's id has an accent, so it is drawn only if the file is decoded rightly. */
const svg = (attributes = `${XMLNS} viewBox="0 0 40 20"`) =>
  `<svg ${attributes}><defs><path id="é" d="${RAMP}"/></defs><use href="#&#233;"/></svg>`;
const declaring = (encoding) => `<?xml version="1.0" encoding="${encoding}"?>\n${svg()}`;
const codes = (text) => Array.from(text, (character) => character.charCodeAt(0));
const littleEndian = (text) => Uint8Array.from(codes(text).flatMap((code) => [code & 255, code >> 8]));
const bigEndian = (text) => Uint8Array.from(codes(text).flatMap((code) => [code >> 8, code & 255]));

const SVG_FILES = {
  'UTF-8': svg(),
  'UTF-8 with a mark': `\ufeff${declaring('UTF-8')}`,
  'UTF-16LE with a mark': littleEndian(`\ufeff${declaring('UTF-16')}`),
  'UTF-16BE with a mark': bigEndian(`\ufeff${svg()}`),
  'UTF-16LE without a mark': littleEndian(svg()),
  'UTF-16BE without a mark': bigEndian(declaring('UTF-16')),
  'declared Latin-1': Uint8Array.from(codes(declaring('ISO-8859-1'))),
  'no xmlns': svg('viewBox="0 0 40 20"'),
  'no viewBox': svg(`${XMLNS} width="40" height="20"`),
  'no size at all': svg(XMLNS),
};

async function tracesRamps(library, sources) {
  for (const [name, source] of Object.entries(sources)) {
    const shape = await library.silhouette(source, BOX).catch((error) => ok(false, `${name} is read: ${error}`));
    near(boundsOf(shape), [20, 30, 100, 70], 3, `the bounds of ${name}`);
    ok(isInside(library, shape, 35, 60) && !isInside(library, shape, 85, 40), `${name} is a ramp`);
  }
}

const drawRamp = () => paint(160, 80, 'teal', 'M0 0V80H160Z');
const encode = (canvas, type) => new Promise((resolve) => canvas.toBlob(resolve, type));

export const SILHOUETTE = {
  'silhouette reads SVG in any encoding, and mends its root'(library) {
    const blobs = Object.entries(SVG_FILES).map(([name, content]) => [name, new Blob([content])]);
    return tracesRamps(library, Object.fromEntries(blobs));
  },

  async 'silhouette reads files, URLs, images, canvases and bitmaps'(library) {
    const canvas = drawRamp();
    const png = await encode(canvas, 'image/png');
    const url = new URL('./logo.svg', import.meta.url);
    const offscreen = new OffscreenCanvas(160, 80);
    offscreen.getContext('2d').drawImage(canvas, 0, 0);
    const frame = new VideoFrame(canvas, { timestamp: 0 });
    await tracesRamps(library, {
      'a PNG': png,
      'a WebP': await encode(canvas, 'image/webp'),
      'a File of the wrong type': new File([png], 'logo.txt', { type: 'text/plain' }),
      'a URL': url,
      'a path': url.pathname,
      'a data URL': canvas.toDataURL(),
      'an image that is still loading': Object.assign(new Image(), { src: URL.createObjectURL(png) }),
      'a canvas': canvas,
      'an OffscreenCanvas': offscreen,
      'a bitmap': await createImageBitmap(canvas),
      'a frame of video': frame,
    });
    frame.close();
  },

  async 'silhouette reads a video, and an image in an SVG'({ silhouette }) {
    const canvas = paint(160, 80, 'teal');
    const video = Object.assign(document.createElement('video'), { muted: true, srcObject: canvas.captureStream() });
    const shown = new Promise((resolve) => video.requestVideoFrameCallback(resolve));
    document.body.append(video);
    await Promise.all([video.play(), shown]);
    near(boundsOf(await silhouette(video, BOX)), [20, 30, 100, 70], 3, 'the bounds of a video');
    const image = write(`<svg><image href="${canvas.toDataURL()}"/></svg>`).at(-1).firstChild;
    near(boundsOf(await silhouette(image, BOX)), [20, 30, 100, 70], 3, 'the bounds of an image in an SVG');
  },

  async 'the silhouette of an opaque picture is its box, and snow lies on it'(library) {
    const shape = await library.silhouette(await encode(drawRamp(), 'image/jpeg'), BOX);
    ok(isInside(library, shape, 85, 40), 'a JPEG is solid');
    const snow = startSnow(library, COVERED);
    snow.add(shape);
    await snow.advance(0);
    ok(grainsOf(snow).length > 0, 'snow lies on it');
  },
};
