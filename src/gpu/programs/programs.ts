import { follow, reportFailedStart, unfollow } from './hot.ts';
import { Program } from './program.ts';
import { PASSES, type Pass, SHADERS } from './shaders.ts';

/** Links that take longer than this are left one to a frame, or together they would make a long task. */
const SLOW_LINK_MS = 5;

/** The program of every pass, for the life of one context. After a restore, make new ones. */
export class Programs {
  private readonly gl: WebGL2RenderingContext;
  private readonly parallel: KHR_parallel_shader_compile | null;
  private readonly byPass = {} as Record<Pass, Program>;
  private readonly linking = [...PASSES];

  /** Only starts compiling. `onSwap` hears of each program that hot reload replaces. */
  constructor(gl: WebGL2RenderingContext, onSwap: (pass: Pass) => void) {
    this.gl = gl;
    this.parallel = gl.getExtension('KHR_parallel_shader_compile');
    for (const pass of PASSES) this.byPass[pass] = new Program(gl, SHADERS[pass]);
    if (import.meta.hot) follow(this, { gl, byPass: this.byPass, onSwap });
  }

  /** Whether every pass can run. Without `wait` it only polls, where the driver allows. Throws if a shader fails. */
  ready(wait: boolean): boolean {
    const { gl, parallel, linking } = this;
    while (linking.length > 0 && !gl.isContextLost()) {
      const program = this.byPass[linking[0]];
      if (!wait && parallel && !gl.getProgramParameter(program.handle, parallel.COMPLETION_STATUS_KHR)) return false;
      const started = performance.now();
      const log = program.finish();
      if (gl.isContextLost()) break;
      if (log && import.meta.hot) reportFailedStart(gl, linking[0], log);
      if (log) throw new Error(`snowsettle: the ${linking[0]} shaders failed: ${log}`);
      linking.shift();
      if (!wait && performance.now() - started > SLOW_LINK_MS) return false;
    }
    return !gl.isContextLost();
  }

  use(pass: Pass): Program {
    this.gl.useProgram(this.byPass[pass].handle);
    return this.byPass[pass];
  }

  dispose(): void {
    if (import.meta.hot) unfollow(this);
    this.gl.useProgram(null);
    for (const pass of PASSES) this.byPass[pass].dispose();
  }
}
