// An engine with simulated air, and the means to read that air back.
import { onTestFinished } from 'vitest';
import { Engine } from '../../src/core/engine.ts';
import { feature } from '../../src/features/air/index.ts';
import { closedCollider } from '../../src/settle/closed-collider.ts';
import { CALM, mean } from './measure.js';
import { addCanvas } from './stage.js';

/** A steady wind of 100 px/s over 600 x 300 px, with next to no eddies but those that surfaces shed. */
export function windTunnel(options) {
  const canvas = addCanvas(600, 300);
  const errors = [];
  const steady = { ...CALM, wind: 100, turbulence: 0.01, count: 50, size: 2, pixelRatio: 0.2 };
  const start = { canvas, seed: 1, autoplay: false, adaptive: false, onError: (error) => errors.push(error) };
  const engine = new Engine({ ...start, ...steady, ...options });
  const gl = canvas.getContext('webgl2');
  onTestFinished(() => {
    engine.destroy();
    gl.getExtension('WEBGL_lose_context').loseContext();
  });

  /** It leaves the air bound. */
  function airSize() {
    engine.context.ready('all').features.follow([feature])[0].forFlakes.bind();
    const [, , columns, rows] = gl.getParameter(gl.VIEWPORT);
    return { columns, rows };
  }

  /** After some more seconds: the velocity of each cell, and `at` for that at a point of the view. */
  async function airAfter(seconds) {
    await engine.advance(seconds);
    const { columns, rows } = airSize();
    const texels = new Float32Array(4 * columns * rows);
    gl.readPixels(0, 0, columns, rows, gl.RGBA, gl.FLOAT, texels);
    const cells = Array.from({ length: columns * rows }, (_, i) => ({ x: texels[4 * i], y: texels[4 * i + 1] }));
    const { width, height } = engine.scenery.view;
    const at = (x, y) => cells[Math.floor((y / height) * rows) * columns + Math.floor((x / width) * columns)];
    return { cells, at, liveliness: Math.sqrt(mean(cells.map(({ y }) => y * y))) };
  }

  const add = (shape) => engine.add(closedCollider(shape));
  return { engine, add, canvas, errors, airSize, airAfter };
}
