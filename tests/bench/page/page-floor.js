// The least that snow on a page can cost: bare points on a fixed canvas, over piles that are small still bitmaps.
import vert from '../../../shaders/bench/drift.vert';
import frag from '../../../shaders/bench/floor.frag';
import { LoneProgram } from '../../../src/core/inspect.ts';
import { contextOf, createCanvas, everyFrame } from '../../../src/demo/bench/contestant.ts';

const PILE_HEIGHT = 24;

function addPile(target) {
  const { left, top, width } = target.getBoundingClientRect();
  const canvas = createCanvas(document.body, Math.ceil(width), PILE_HEIGHT);
  Object.assign(canvas.style, { left: `${left + scrollX}px`, top: `${top + scrollY - PILE_HEIGHT / 2}px` });
  const context = canvas.getContext('2d');
  context.fillStyle = 'white';
  context.roundRect(0, 0, width, PILE_HEIGHT / 2, PILE_HEIGHT / 4);
  context.fill();
}

export function createPageFloor(targets, count) {
  for (const target of targets) addPile(target);
  const canvas = createCanvas(document.body, innerWidth, innerHeight);
  Object.assign(canvas.style, { position: 'fixed', pointerEvents: 'none' });
  const gl = contextOf(canvas);
  const program = new LoneProgram(gl, 'bench/drift', { vert, frag, feedback: ['v_state'] });
  const states = new Float32Array(4 * count).map((_, i) => Math.random() * (i % 4 === 2 ? 0.003 : 1));
  const buffers = [gl.createBuffer(), gl.createBuffer()];
  for (const buffer of buffers) {
    gl.bindBuffer(gl.ARRAY_BUFFER, buffer);
    gl.bufferData(gl.ARRAY_BUFFER, states, gl.DYNAMIC_COPY);
  }
  gl.enableVertexAttribArray(0);
  gl.enable(gl.BLEND);
  gl.blendFunc(gl.ONE, gl.ONE_MINUS_SRC_ALPHA);

  function draw() {
    const [from, to] = buffers.reverse();
    gl.clear(gl.COLOR_BUFFER_BIT);
    program.use();
    gl.bindBuffer(gl.ARRAY_BUFFER, from);
    gl.vertexAttribPointer(0, 4, gl.FLOAT, false, 0, 0);
    gl.bindBufferBase(gl.TRANSFORM_FEEDBACK_BUFFER, 0, to);
    gl.beginTransformFeedback(gl.POINTS);
    gl.drawArrays(gl.POINTS, 0, count);
    gl.endTransformFeedback();
    gl.bindBufferBase(gl.TRANSFORM_FEEDBACK_BUFFER, 0, null);
  }
  return { context: gl, ...everyFrame(draw) };
}
