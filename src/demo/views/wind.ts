import frag from '../../../shaders/demo/wind.frag';
import vert from '../../../shaders/demo/wind.vert';
import { airUniforms, type Edit, type Inspector, Program, skyUniforms } from '../../core/inspect.ts';
import { say } from '../notice.ts';
import { addLayer, type StageLayer, sizeLayer } from './layer.ts';

const SPACING = 40;
const ARROW_VERTICES = 9;

let source = { vert, frag };
import.meta.hot?.on('snowsettle:edit', ({ sources }: Edit) => {
  source = { vert: sources['shaders/demo/wind.vert'], frag: sources['shaders/demo/wind.frag'] };
});

/** Arrows from the engine's own `windAt` and uniforms, in a second context so as to leave the engine's state alone. */
export class WindLayer implements StageLayer {
  private readonly canvas = addLayer('wind');
  private readonly inspector: Inspector;
  private readonly gl: WebGL2RenderingContext;
  private program: Program | null = null;
  private tried: typeof source | null = null;

  constructor(inspector: Inspector) {
    const gl = this.canvas.getContext('webgl2', { depth: false });
    if (!gl) {
      this.canvas.remove();
      throw new Error('the wind field needs WebGL2');
    }
    this.inspector = inspector;
    this.gl = gl;
  }

  draw(width: number, height: number): void {
    const { gl, canvas } = this;
    if (this.tried !== source) this.link();
    if (!this.program) return;
    const grid = [Math.ceil(width / SPACING), Math.ceil(height / SPACING)];
    sizeLayer(canvas, width, height);
    gl.viewport(0, 0, canvas.width, canvas.height);
    gl.clear(gl.COLOR_BUFFER_BIT);
    const { sky, air } = this.inspector.forecast();
    this.program.set(skyUniforms(sky), airUniforms(air), { u_view: [width, height], u_grid: grid });
    gl.drawArraysInstanced(gl.TRIANGLES, 0, ARROW_VERTICES, grid[0] * grid[1]);
  }

  dispose(): void {
    this.program?.dispose();
    this.gl.getExtension('WEBGL_lose_context')?.loseContext();
    this.canvas.remove();
  }

  /** An edit that fails leaves the last good program running. */
  private link(): void {
    this.tried = source;
    const program = new Program(this.gl, source);
    const log = program.finish();
    (log ? program : this.program)?.dispose();
    if (log) say(`The wind view’s shaders failed: ${log}`);
    else this.program = program;
    this.gl.useProgram(this.program?.handle ?? null);
  }
}
