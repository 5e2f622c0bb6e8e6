// Calls all of the public API with a fixed seed, and records what comes out.
import { createSnow, curve, path, polygon, star, toPath2D } from 'snowsettle';
import 'snowsettle/element';
import { silhouette, snowOn } from 'snowsettle/page';
import { frames, loseContext, onError, pixelsOf, start } from './stage.js';

const SVG = '<svg xmlns="http://www.w3.org/2000/svg" width="60" height="40"><circle cx="30" cy="20" r="18"/></svg>';
const picture = new Blob([SVG], { type: 'image/svg+xml' });
const digest = (numbers) => numbers.reduce((hash, value) => (Math.imul(hash, 31) + Math.round(value * 64)) | 0, 0);

function refusalOf(call) {
  try {
    call();
  } catch (error) {
    return String(error);
  }
}

async function tourCanvas(record) {
  const snow = start({ cover: 0.5, ground: true, wind: 30, size: [1, 24], color: '#fed', pointer: true });
  async function after(name, seconds) {
    await snow.advance(seconds);
    const { frameMs, settleMs, ...stats } = snow.stats();
    record[name] = { ...stats, settled: digest(snow.settled()), pixels: digest(await pixelsOf(snow)) };
  }
  const shapes = [
    star({ x: 60, y: 70, radius: 40, innerRadius: 18, points: 6 }),
    polygon(
      [
        [120, 60],
        [200, 60],
        [200, 90],
      ],
      { fillRule: 'evenodd' },
    ),
    curve(
      [
        [20, 150],
        [50, 200],
        [90, 200],
        [120, 150],
      ],
      { width: 3, segments: 10 },
    ),
    path('M140 160a30 20 0 0 1 60 0q-20 30-60 0z'),
    await silhouette(picture, { x: 220, y: 100, width: 90, height: 60 }),
  ];
  record.shapes = { shapes, drawable: toPath2D(shapes[0]) instanceof Path2D };
  const surfaces = shapes.map((shape) => snow.add(structuredClone(shape), { maxDepth: 10 }));
  await after('settle', 2);

  let time = 0;
  const stop = snow.onFrame((seconds) => {
    time += seconds;
    surfaces[0].setTransform([Math.cos(time), Math.sin(time), -Math.sin(time), Math.cos(time), 60 * time, 0]);
  });
  surfaces[1].shake();
  surfaces[2].remove();
  await after('shed', 0.6);
  stop();

  const sprite = new OffscreenCanvas(8, 8);
  sprite.getContext('2d').fillRect(2, 2, 4, 4);
  snow.set({ count: 9000, melt: 2, sprites: [sprite], sway: { amplitude: 5, period: 2 }, scatter: 0, opacity: 0.7 });
  for (const clientX of [100, 160]) dispatchEvent(new PointerEvent('pointermove', { clientX, clientY: 150 }));
  await after('melt', 0.5);
  const restore = await loseContext();
  await restore();
  await after('restore', 0.5);

  record.settings = { ...snow.settings, sprites: snow.settings.sprites.length };
  record.refusals = [() => snow.set({ wnid: 1 }), () => path('M0 0L'), () => createSnow({})].map(refusalOf);
  snow.destroy();
}

async function tourPage(record) {
  document.body.innerHTML = `
    <h1 style="margin: 30px" data-snow-depth="5">Win<i>ter</i></h1>
    <button style="margin: 20px; width: 90px; height: 40px; rotate: 5deg">Buy</button> ${SVG}
    <img alt="" src="${URL.createObjectURL(picture)}" style="height: 60px; width: 60px; object-fit: cover">
    <div style="overflow: auto; height: 50px"><p style="background: red; height: 90px; border-radius: 9px"></p></div>`;
  await document.querySelector('img').decode();
  // One at a time: among many, the order of tracing would decide each surface's seed.
  for (const target of ['h1', 'button', 'svg', 'img', 'p']) {
    const snow = snowOn(target, { seed: 1, count: 500, autoplay: false, debug: true, zIndex: 3, onError });
    await snow.ready;
    await snow.advance(0.5);
    const { grains } = snow.stats();
    const settled = digest(snow.settled());
    snow.shake(document.querySelector(target));
    record[target] = { grains, settled, left: snow.stats().grains, methods: Object.keys(snow).sort() };
    snow.destroy();
  }

  document.body.insertAdjacentHTML('beforeend', '<snow-settle on="h1" count="100" wind="20px"></snow-settle>');
  await frames(5);
  document.querySelector('snow-settle').setAttribute('max-depth', '6');
  document.querySelector('snow-settle').remove();
}

export async function tour() {
  const record = {};
  await tourCanvas(record);
  await tourPage(record);
  return { record };
}
