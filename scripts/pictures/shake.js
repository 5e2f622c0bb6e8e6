import { createSnow, path, toPath2D } from '../../src/index.ts';

const [WIDTH, HEIGHT] = [200, 240];
const SIGN = path('M30 40h140v20H30z');
const SHELF = path('M16 200h110v14H16z');

/** A sign is shaken over a bare shelf. The first frame is before that, and the others are a step apart. */
window.addFrames = async (frames) => {
  const canvas = new OffscreenCanvas(WIDTH, HEIGHT);
  const settings = { count: 0, cover: 1, icicles: 16, wind: 6, pixelRatio: devicePixelRatio };
  const snow = createSnow({ canvas, seed: 3, autoplay: false, ...settings });
  snow.resize(WIDTH, HEIGHT);
  const sign = snow.add(SIGN);
  snow.set({ cover: 0 });
  snow.add(SHELF);

  for (let frame = 0; frame < frames; frame++) {
    await snow.advance(frame ? 0.1 : 0);
    const size = { width: canvas.width, height: canvas.height };
    const context = Object.assign(document.body.appendChild(document.createElement('canvas')), size).getContext('2d');
    context.scale(devicePixelRatio, devicePixelRatio);
    Object.assign(context, { fillStyle: '#c9364a' }).fill(toPath2D(SIGN));
    Object.assign(context, { fillStyle: '#279463' }).fill(toPath2D(SHELF));
    Object.assign(context, { fillStyle: '#8fa6d8', font: '11px Inter' }).fillText(
      `${(frame / 10).toFixed(1)} s`,
      6,
      16,
    );
    context.drawImage(canvas, 0, 0, WIDTH, HEIGHT);
    if (frame === 0) sign.shake();
  }
};
