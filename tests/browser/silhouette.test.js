import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { MOST_BYTES } from '../../src/page/picture/bytes.ts';
import { silhouette } from '../../src/page.ts';
import { toPath2D } from '../../src/shapes/path2d.ts';

const BOX = { x: 10, y: 20, width: 200, height: 200 };
const XMLNS = 'xmlns="http://www.w3.org/2000/svg"';
const ART =
  '<!-- é -->\n<path fill-rule="evenodd" d="M0 100 50 0l50 100zM40 60h20v20H40z"/>\n<circle cx="175" cy="75" r="25"/>';
const svg = (root = `${XMLNS} viewBox="0 0 200 100"`, body = ART) => `<svg ${root}>\n${body}\n</svg>\n`;
const linkTo = (href) => `<image width="200" height="100" xlink:href='${href}'/>`;
const file = (...parts) => new Blob(parts, { type: 'image/svg+xml' });

function canvasOf(width, height, draw) {
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  draw(canvas.getContext('2d', { willReadFrequently: true }));
  return canvas;
}

const encode = (canvas, type) => new Promise((resolve) => canvas.toBlob(resolve, type));

const artCanvas = () =>
  canvasOf(400, 200, (context) => {
    context.scale(2, 2);
    context.fill(new Path2D('M0 100 50 0l50 100zM40 60h20v20H40zM150 75a25 25 0 1 1 0 .01z'), 'evenodd');
  });

const pixelsOf = (draw) => canvasOf(240, 240, draw).getContext('2d').getImageData(0, 0, 240, 240).data;
const fill = (shape) => pixelsOf((context) => context.fill(toPath2D(shape), shape.fillRule));
const holds = (shape, x, y) =>
  canvasOf(1, 1, () => {})
    .getContext('2d')
    .isPointInPath(toPath2D(shape), x, y);

/** Pixels in which the shape plainly differs from the art, fitted to BOX and centred. */
function misfit(shape) {
  const expected = pixelsOf((context) => context.drawImage(artCanvas(), 10, 70, 200, 100));
  return fill(shape).filter((alpha, i) => i % 4 === 3 && Math.abs(alpha - expected[i]) > 160).length;
}

function utf16(text, littleEndian) {
  const view = new DataView(new ArrayBuffer(text.length * 2));
  for (let i = 0; i < text.length; i++) view.setUint16(i * 2, text.charCodeAt(i), littleEndian);
  return view;
}

const declaration = (encoding) => `<?xml version="1.0" encoding="${encoding}"?>\n`;

const gzip = (blob) => new Response(blob.stream().pipeThrough(new CompressionStream('gzip'))).blob();

async function imageOf(blob) {
  return Object.assign(new Image(), { src: URL.createObjectURL(blob) });
}

function offscreenArt() {
  const canvas = new OffscreenCanvas(400, 200);
  canvas.getContext('2d').drawImage(artCanvas(), 0, 0);
  return canvas;
}

function artFrame() {
  const frame = new VideoFrame(artCanvas(), { timestamp: 0 });
  onTestFinished(() => frame.close());
  return frame;
}

function inPage(element) {
  onTestFinished(() => element.remove());
  return document.body.appendChild(element);
}

function svgImageOf(url) {
  const holder = inPage(document.createElement('div'));
  holder.innerHTML = `<svg><image href="${url}"/></svg>`;
  return holder.querySelector('image');
}

describe('every source gives the same shape', () => {
  test.each([
    ['SVG', () => file(svg())],
    ['a File', () => new File([svg()], 'logo.svg')],
    ['a byte-order mark', () => file('\ufeff', declaration('UTF-8'), svg())],
    ['UTF-16LE', () => file(utf16(`\ufeff${declaration('UTF-16')}${svg()}`, true))],
    ['UTF-16BE that claims to be UTF-8', () => file(utf16(`\ufeff${declaration('UTF-8')}${svg()}`, false))],
    ['UTF-16 with no mark', () => file(utf16(svg(), true))],
    ['Latin-1', () => file(Uint8Array.from(declaration('ISO-8859-1') + svg(), (char) => char.charCodeAt(0)))],
    ...['UTF-16', 'unicode', 'ISO-10646-UCS-2', 'ISO-8859-1', 'unheard-of'].map((name) => [
      `UTF-8 that claims to be ${name}`,
      () => file(declaration(name), svg()),
    ]),
    ['CRLF', () => file(svg().replaceAll('\n', '\r\n'))],
    ['a blank line before the declaration', () => file('\n', declaration('UTF-8'), svg())],
    ['a comment and a doctype', () => file('<!-- <svg> -->', '<!DOCTYPE svg [<!ENTITY a "<svg>">]>', svg())],
    ['no xmlns', () => file(svg('viewBox="0 0 200 100"'))],
    ['no viewBox', () => file(svg(`${XMLNS} width="200" height='100px'`))],
    ['no viewBox and sizes in mm', () => file(svg(`${XMLNS} width="52.917mm" height="26.458mm"`))],
    ['no viewBox and sizes in %', () => file(svg(`${XMLNS} width="100%" height="100%"`))],
    ['no size at all', () => file(svg(XMLNS))],
    ...['-100 -50', '-900 -3000', '40 -120'].map((offset) => [
      `no size, and drawn at ${offset}`,
      () => file(svg(XMLNS, `<g transform="translate(${offset})">${ART}</g>`)),
    ]),
    ['no size, and tiny', () => file(svg(XMLNS, `<g transform="translate(-1 -.5) scale(.01)">${ART}</g>`))],
    ['gzip', () => gzip(file(svg()))],
    ['gzip of UTF-16', () => gzip(file(utf16(svg(), true)))],
    ['sizes in mm', () => file(svg(`${XMLNS} width="1mm" height=".5mm" viewBox="0,0,200,100"`))],
    ['sizes in %', () => file(svg(`${XMLNS} width="100%" height="100%" viewBox="0 0 200 100"`))],
    [
      "an editor's private data",
      () => file(svg(undefined, `<switch><foreignObject requiredExtensions="x"/><g>${ART}</g></switch>`)),
    ],
    ['a wrong MIME type', () => new Blob([svg()], { type: 'image/png' })],
    ['no MIME type', () => new Blob([svg()])],
    ['a data URL', () => `data:text/plain,${encodeURIComponent(svg())}`],
    ['a data URL in base64', () => artCanvas().toDataURL()],
    ['a URL object', () => new URL(URL.createObjectURL(file(svg())))],
    ['PNG', () => encode(artCanvas(), 'image/png')],
    ['PNG that claims to be SVG', async () => file(await encode(artCanvas(), 'image/png'))],
    ['WebP', () => encode(artCanvas(), 'image/webp')],
    ['a canvas', artCanvas],
    ['an OffscreenCanvas', offscreenArt],
    ['an ImageBitmap', () => createImageBitmap(artCanvas())],
    ['a frame of video', artFrame],
    ['an image in an SVG', () => svgImageOf(artCanvas().toDataURL())],
    ['an image that is still loading', async () => imageOf(await encode(artCanvas(), 'image/png'))],
    ['an image of an SVG', () => imageOf(file(svg()))],
  ])('%s', async (_, source) => {
    const shape = await silhouette(await source(), BOX);
    expect(misfit(shape)).toBe(0);
    expect(shape.lines).toHaveLength(3);
    expect(shape.lines.flat().length / 2).toBeLessThan(100);
  });
});

describe('an accent is decoded rightly', () => {
  // The art is drawn only if its id matches the reference to it.
  const text = svg(undefined, `<defs><g id="é">${ART}</g></defs><use href="#&#233;"/>`);

  test.each([
    ['UTF-8', text],
    ['UTF-8 with a mark', `\ufeff${declaration('UTF-8')}${text}`],
    ['UTF-16LE with a mark', utf16(`\ufeff${declaration('UTF-16')}${text}`, true)],
    ['UTF-16BE with a mark', utf16(`\ufeff${text}`, false)],
    ['UTF-16LE with no mark', utf16(text, true)],
    ['UTF-16BE with no mark', utf16(declaration('UTF-16') + text, false)],
    ['Latin-1', Uint8Array.from(declaration('ISO-8859-1') + text, (char) => char.charCodeAt(0))],
  ])('in %s', async (_, content) => {
    expect(misfit(await silhouette(new Blob([content]), BOX))).toBe(0);
  });
});

test('an opaque picture is its box', async () => {
  const shape = await silhouette(await encode(artCanvas(), 'image/jpeg'), BOX);
  expect(shape.lines).toEqual([[10, 70, 210, 70, 210, 170, 10, 170]]);
});

test('a video is read by the frame that it shows', async () => {
  const srcObject = canvasOf(160, 80, (context) => context.fillRect(0, 0, 160, 80)).captureStream();
  const video = inPage(Object.assign(document.createElement('video'), { muted: true, srcObject }));
  await Promise.all([new Promise((resolve) => video.requestVideoFrameCallback(resolve)), video.play()]);
  expect((await silhouette(video, BOX)).lines).toEqual([[10, 70, 210, 70, 210, 170, 10, 170]]);
});

test('a hairline survives beside solid art, unbroken', async () => {
  const art = '<path d="M0 80h200v20H0z"/><path d="M10 10 190 50" stroke="#000" stroke-width=".03"/>';
  const shape = await silhouette(file(svg(undefined, art)), BOX);
  const tops = shape.lines.filter((line) => line[1] < 140);
  const xs = tops.flat().filter((_, i) => i % 2 === 0);
  expect(tops).toHaveLength(1);
  expect(Math.max(...xs) - Math.min(...xs)).toBeGreaterThan(178);
});

test('a faint picture has an outline, and a soft shadow has none', async () => {
  const faint = svg(undefined, `<g opacity=".1">${ART}</g>`);
  expect(misfit(await silhouette(file(faint), BOX))).toBe(0);
  const shadowed = svg(undefined, '<path d="M50 40h100v40H50z" style="filter:drop-shadow(0 0 8px #0008)"/>');
  const shape = await silhouette(file(shadowed), BOX);
  expect([holds(shape, 110, 111), holds(shape, 110, 108)]).toEqual([true, false]);
});

test('HTML inside an SVG is part of the picture', async () => {
  const html = '<p xmlns="http://www.w3.org/1999/xhtml" style="margin:0;height:50px;background:red"/>';
  const shape = await silhouette(
    file(svg(undefined, `<foreignObject width="99" height="99">${html}</foreignObject>`)),
    BOX,
  );
  expect([holds(shape, 50, 100), holds(shape, 50, 140)]).toEqual([true, false]);
});

describe('an image that an SVG links to', () => {
  /** Returns the addresses that get asked for, and the warnings. */
  function serve(files) {
    const fetched = vi.spyOn(window, 'fetch').mockImplementation(async (url) => {
      const body = files[new URL(url, location).pathname];
      return new Response(body, { status: body ? 200 : 404 });
    });
    const warned = vi.spyOn(console, 'warn').mockImplementation(() => {});
    onTestFinished(() => vi.restoreAllMocks());
    return { fetched: fetched.mock.calls, warned: warned.mock.calls };
  }

  test.each([
    ['PNG', () => encode(artCanvas(), 'image/png')],
    ['SVG', () => file(svg())],
  ])('is fetched from beside the file: %s', async (_, art) => {
    const body = `${linkTo('../images/art?a=1&amp;b=2')}<!-- ${linkTo('old.png')} -->`;
    const { warned } = serve({ '/logos/logo.svg': svg(undefined, body), '/images/art': await art() });
    expect(misfit(await silhouette('/logos/logo.svg', BOX))).toBe(0);
    expect(warned).toEqual([]);
  });

  test.each([
    ['is gone', 'gone.png', 2],
    ['is on another site', 'https://example.invalid/art.png', 1],
  ])('is named in a warning if it %s', async (_, link, requests) => {
    const { fetched, warned } = serve({ '/logo.svg': svg(undefined, ART + linkTo(link)) });
    expect(misfit(await silhouette('/logo.svg', BOX))).toBe(0);
    expect(warned).toEqual([[expect.stringContaining(`traced without "${link}"`)]]);
    expect(fetched).toHaveLength(requests);
  });

  test('is named in a warning if the SVG has no address', async () => {
    const { fetched, warned } = serve({});
    expect(misfit(await silhouette(file(svg(undefined, ART + linkTo('art.png'))), BOX))).toBe(0);
    expect([fetched.length, warned.length]).toEqual([0, 1]);
  });
});

test('dither is traced as a tint, not as a hole for every dot', async () => {
  const dither = canvasOf(1000, 1000, (context) => {
    const image = context.createImageData(1000, 1000);
    for (let i = 0; i < 1e6; i++) image.data[i * 4 + 3] = i % 2 && Math.floor(i / 1000) % 2 ? 0 : 255;
    context.putImageData(image, 0, 0);
  });
  const shape = await silhouette(dither, { x: 0, y: 0, width: 1000, height: 1000 });
  expect(shape.lines).toEqual([[0, 0, 1000, 0, 1000, 1000, 0, 1000]]);
});

test('no script in the picture runs, and nothing enters the page', async () => {
  const observer = new MutationObserver(() => changes++);
  let changes = 0;
  observer.observe(document, { subtree: true, childList: true });
  const root = `${XMLNS} viewBox="0 0 200 100" onload="window.ran=top.ran=1"`;
  await silhouette(file(svg(root, `${ART}<script>window.ran=top.ran=1</script>`)), BOX);
  expect([window.ran, top.ran, changes + observer.takeRecords().length]).toEqual([undefined, undefined, 0]);
  observer.disconnect();
});

test("leaves the caller's bitmap open", async () => {
  const bitmap = await createImageBitmap(artCanvas());
  await silhouette(bitmap, BOX);
  expect(bitmap.width).toBe(400);
});

/** A few bytes that state a huge picture. */
function hugeGif(side) {
  const size = [side & 255, side >> 8, side & 255, side >> 8];
  const pixel = [0x2c, 0, 0, 0, 0, 1, 0, 1, 0, 0, 2, 2, 0x44, 1, 0, 0x3b];
  return new Blob(['GIF89a', new Uint8Array([...size, 0x80, 0, 0, 0, 0, 0, 255, 255, 255, ...pixel])]);
}

describe('an error names the cause', () => {
  test.each([
    ['no bytes', () => new Blob([]), /is empty: the file has no bytes/],
    ['no ink', () => file(svg(undefined, '')), /is empty: it draws nothing/],
    ['no ink and no size', () => file(`<svg ${XMLNS}/>`), /is empty: it draws nothing/],
    ['a clear canvas', () => canvasOf(9, 9, () => {}), /is empty: it draws nothing/],
    ['a canvas of no size', () => canvasOf(0, 9, () => {}), /is empty: it has no width/],
    ['SVG cut short', () => file(svg().slice(0, -30)), /is broken: its SVG/],
    ['PNG cut short', async () => (await encode(artCanvas(), 'image/png')).slice(0, 200), /is broken: its PNG/],
    ['an image that failed', () => imageOf(new Blob(['no'])), /is broken or unreachable/],
    ['gzip cut short', async () => (await gzip(file(svg()))).slice(0, 60), /is broken: its gzip data/],
    ['gzip of no picture', () => gzip(new Blob(['%PDF-1.7'])), /unsupported format: .* gzip/],
    ['gzip of too many bytes', () => gzip(new Blob([new Uint8Array(MOST_BYTES + 1)])), /too large: the limit/],
    ['only a link', () => file(svg(undefined, linkTo('art.png'))), /draws nothing without "art.png", .* embed/],
    ['a PDF', () => new Blob(['%PDF-1.7']), /unsupported format: use SVG, PNG/],
    ['a web page', () => new Blob(['<!doctype html><html><svg></svg></html>']), /unsupported format: it is a web page/],
    ['a dead URL', () => `blob:${location.origin}/gone`, /is unreachable: the address is wrong/],
    ['markup for a URL', () => svg(), /source must be a URL, a Blob/],
    ['a number', () => 7, /source must be .* not 7/],
    ['too many bytes', () => new Blob([new Uint8Array(MOST_BYTES + 1)]), /too large: the limit is 32 MiB/],
    ['too many pixels', () => hugeGif(9000), /too large: 9000 by 9000 pixels/],
  ])('%s', async (_, source, message) => {
    await expect(silhouette(await source(), BOX)).rejects.toThrow(message);
  });

  test.each([
    [undefined, /box must be an object/],
    [{ ...BOX, x: Number.NaN }, /box\.x must be a number/],
    [{ ...BOX, width: -5 }, /box\.width must be a number from 1 to/],
    [{ ...BOX, height: 1e9 }, /box\.height must be a number from 1 to/],
  ])('a box of %o', async (box, message) => {
    await expect(silhouette(file(svg()), box)).rejects.toThrow(message);
  });
});
