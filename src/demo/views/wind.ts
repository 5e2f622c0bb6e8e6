import frag from '../../../shaders/demo/wind.frag';
import vert from '../../../shaders/demo/wind.vert';
import { airUniforms, type Inspector, LoneProgram, skyUniforms } from '../../core/inspect.ts';
import { addLayer, type StageLayer, sizeLayer } from './layer.ts';

const SPACING = 40;
const ARROW_VERTICES = 9;
const SOURCE = { vert, frag };

/** Arrows from the engine's own `windAt` and uniforms, in a second context so as to leave the engine's state alone. */
export class WindLayer implements StageLayer {
  private readonly canvas = addLayer('wind');
  private readonly inspector: Inspector;
  private readonly gl: WebGL2RenderingContext;
  private readonly program: LoneProgram;

  constructor(inspector: Inspector) {
    try {
      const gl = this.canvas.getContext('webgl2', { depth: false });
      if (!gl) throw new Error('the wind field needs WebGL2');
      this.inspector = inspector;
      this.gl = gl;
      // A change of no highlight is a redraw.
      this.program = new LoneProgram(gl, 'demo/wind', SOURCE, () => inspector.highlight({}));
    } catch (error) {
      this.canvas.remove();
      throw error;
    }
  }

  draw(width: number, height: number): void {
    const { gl, canvas } = this;
    const grid = [Math.ceil(width / SPACING), Math.ceil(height / SPACING)];
    sizeLayer(canvas, width, height);
    gl.viewport(0, 0, canvas.width, canvas.height);
    gl.clear(gl.COLOR_BUFFER_BIT);
    const { sky, air } = this.inspector.forecast();
    this.program.use().set(skyUniforms(sky), airUniforms(air), { u_view: [width, height], u_grid: grid });
    gl.drawArraysInstanced(gl.TRIANGLES, 0, ARROW_VERTICES, grid[0] * grid[1]);
  }

  dispose(): void {
    this.program.dispose();
    this.gl.getExtension('WEBGL_lose_context')?.loseContext();
    this.canvas.remove();
  }
}
