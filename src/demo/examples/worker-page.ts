import { type Matrix, star, toPath2D } from '../../index.ts';
import type { Order, Report } from './worker.ts';

const art = document.querySelector('#art') as HTMLCanvasElement;
const output = document.querySelector('output') as HTMLOutputElement;
const button = document.querySelector('button') as HTMLButtonElement;
const lessMotion = matchMedia('(prefers-reduced-motion: reduce)');

const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
const send = (order: Order, transfer: Transferable[] = []) => worker.postMessage(order, transfer);

// A shape is plain data: the page draws it, and the worker lands snow on a copy.
const RADIUS = 130;
const shape = star({ x: 0, y: 0, radius: RADIUS });
const canvas = (document.querySelector('#snow') as HTMLCanvasElement).transferControlToOffscreen();
send({ kind: 'start', canvas, shape }, [canvas]);

// A worker sees no page, so the page tells it the size and when to rest.
function layOut() {
  const { clientWidth: width, clientHeight: height } = art;
  const pixelRatio = Math.min(devicePixelRatio, 2);
  const scale = (0.38 * Math.min(width, height)) / RADIUS;
  const matrix: Matrix = [scale, 0, 0, scale, width / 2, height * 0.56];
  send({ kind: 'place', width, height, pixelRatio, matrix });

  Object.assign(art, { width: width * pixelRatio, height: height * pixelRatio });
  const context = art.getContext('2d') as CanvasRenderingContext2D;
  context.scale(pixelRatio, pixelRatio);
  context.transform(...matrix);
  context.fillStyle = '#ffc46b';
  context.fill(toPath2D(shape));
}
new ResizeObserver(layOut).observe(art);

const playOrRest = () => send({ kind: document.hidden || lessMotion.matches ? 'pause' : 'play' });
document.addEventListener('visibilitychange', playOrRest);
lessMotion.addEventListener('change', playOrRest);
playOrRest();

worker.onmessage = ({ data }: MessageEvent<Report | { shaderFaults: unknown }>) => {
  // Under the development server, the library says what is wrong with a saved shader.
  if ('shaderFaults' in data) dispatchEvent(new CustomEvent('snowsettle:faults', { detail: data.shaderFaults }));
  else output.value = 'error' in data ? data.error : `${data.count} flakes, ${data.landed} landed`;
};

button.onclick = () => {
  const end = performance.now() + 2000;
  while (performance.now() < end);
};
