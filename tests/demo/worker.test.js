import { PNG } from 'pngjs';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { launchChromium } from '../../scripts/chromium.js';
import { serve } from '../../scripts/server.js';

let server;
let browser;

beforeAll(async () => {
  [server, browser] = await Promise.all([serve(), launchChromium()]);
});

afterAll(() => Promise.all([browser?.close(), server?.close()]));

/** Near-white pixels along the top of the star's left arm, where only a pile puts so many. */
async function snowOnArm(page) {
  const { x, y, width, height } = await page.locator('#art').boundingBox();
  const radius = 0.38 * Math.min(width, height);
  const clip = { x: x + width / 2 - 0.8 * radius, y: y + height * 0.56 - 0.31 * radius - 10, width: 60, height: 10 };
  const { data } = PNG.sync.read(await page.screenshot({ clip }));
  return data.filter((red, i) => i % 4 === 0 && red > 150 && data[i + 2] > 190).length;
}

test('the worker example settles snow with no WebGL and no frame loop on the page, and follows a resize', async () => {
  const page = await browser.newPage({ viewport: { width: 480, height: 560 } });
  const errors = [];
  page.on('pageerror', (error) => errors.push(error.message));
  await page.addInitScript(() => {
    window.pageWork = [];
    const { getContext } = HTMLCanvasElement.prototype;
    HTMLCanvasElement.prototype.getContext = function (kind, ...rest) {
      window.pageWork.push(kind);
      return getContext.call(this, kind, ...rest);
    };
    window.requestAnimationFrame = () => window.pageWork.push('frame');
  });
  await page.goto(`${server.url}src/demo/examples/worker.html`);

  const landed = async () => Number((await page.textContent('output')).match(/(\d+) landed/)?.[1] ?? 0);
  await expect.poll(landed).toBeGreaterThan(10);
  await expect.poll(() => snowOnArm(page)).toBeGreaterThan(100);

  await page.setViewportSize({ width: 640, height: 640 });
  await expect.poll(() => snowOnArm(page)).toBeGreaterThan(100);
  await expect.poll(landed).toBeGreaterThan((await landed()) + 5);

  expect(new Set(await page.evaluate(() => window.pageWork))).toEqual(new Set(['2d']));
  expect(errors).toEqual([]);
  await page.close();
});

test('the storm, with hooks, is the same in a worker as on the page', async () => {
  const page = await browser.newPage();
  await page.route('**/blank', (route) => route.fulfill({ contentType: 'text/html', body: '<!doctype html>' }));
  await page.goto(`${server.url}blank`);
  const storm = `async function storm() {
    const { createSnow, star } = await import('${server.url}src/index.ts');
    const canvas = new OffscreenCanvas(200, 150);
    const lights = [{ x: 50, y: 50, radius: 40, color: 'gold' }];
    const errors = [];
    const options = { wind: 90, turbulence: 0.6, mist: 0.8, motionBlur: 0.03, front: 0.1, lights, shade: 'teal', glow: 0.3 };
    options.shaders = {
      motion: 'uniform float u_lift; vec2 motion(Flake f, vec2 v) { return v - vec2(0.0, u_lift); }',
      flakeColor: 'vec4 flakeColor(Flake f, vec4 c) { return vec4(f.traits.xyz, c.a); }',
      flakeSize: 'uniform sampler2D u_art; float flakeSize(Flake f, float d) { return d * texture(u_art, vec2(0.5)).a; }',
    };
    const art = new OffscreenCanvas(2, 2);
    art.getContext('2d').fillRect(0, 0, 2, 2);
    options.uniforms = { u_lift: 20, u_art: art.transferToImageBitmap() };
    const snow = createSnow({ canvas, seed: 1, count: 3000, autoplay: false, onError: (e) => errors.push(e.message), ...options });
    snow.add(star({ x: 100, y: 90, radius: 50 }));
    await snow.advance(1);
    const gl = canvas.getContext('webgl2');
    const pixels = new Uint32Array(200 * 150);
    gl.readPixels(0, 0, 200, 150, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(pixels.buffer));
    return { errors, painted: pixels.filter(Boolean).length, sum: pixels.reduce((sum, pixel) => sum + pixel, 0) };
  }`;
  const [onPage, inWorker] = await page.evaluate(`(async () => {
    const script = new Blob([${JSON.stringify(`(${storm})().then(postMessage)`)}], { type: 'text/javascript' });
    const worker = new Worker(URL.createObjectURL(script), { type: 'module' });
    return Promise.all([(${storm})(), new Promise((resolve) => (worker.onmessage = ({ data }) => resolve(data)))]);
  })()`);
  expect(onPage.errors).toEqual([]);
  expect(onPage.painted).toBeGreaterThan(20_000);
  expect(inWorker).toEqual(onPage);
  await page.close();
});
