import frag from '../../../shaders/bench/floor.frag';
import vert from '../../../shaders/bench/floor.vert';
import { LoneProgram } from '../../core/inspect.ts';
import { type Contestant, contextOf, everyFrame } from './contestant.ts';

const SOURCE = { vert, frag };

/** The least that a frame of `count` flakes can cost: one draw call of soft points that stand still. */
export function createFloor(canvas: HTMLCanvasElement, count: number): Contestant {
  const gl = contextOf(canvas);
  const program = new LoneProgram(gl, 'bench/floor', SOURCE);

  const positions = new Float32Array(2 * count);
  for (let i = 0; i < positions.length; i++) positions[i] = 2 * Math.random() - 1;
  const buffer = gl.createBuffer();
  gl.bindBuffer(gl.ARRAY_BUFFER, buffer);
  gl.bufferData(gl.ARRAY_BUFFER, positions, gl.STATIC_DRAW);
  gl.enableVertexAttribArray(0);
  gl.vertexAttribPointer(0, 2, gl.FLOAT, false, 0, 0);
  gl.enable(gl.BLEND);
  gl.blendFunc(gl.ONE, gl.ONE_MINUS_SRC_ALPHA);

  const loop = everyFrame(() => {
    gl.clear(gl.COLOR_BUFFER_BIT);
    program.use();
    gl.drawArrays(gl.POINTS, 0, count);
  });
  return {
    context: gl,
    ...loop,
    destroy() {
      loop.pause();
      gl.deleteBuffer(buffer);
      program.dispose();
    },
  };
}
