import { type Features, passesFor, switchesFor } from './features.ts';
import { follow, reportFailedStart, unfollow } from './hot.ts';
import { Program, type Variant } from './program.ts';
import { type Pass, SHADERS } from './shaders.ts';

/** Links that take longer than this are left one to a frame, or together they would make a long task. */
const SLOW_LINK_MS = 5;

/** The programs of one context. After a restore, make new ones. */
export class Programs {
  private readonly gl: WebGL2RenderingContext;
  private readonly onSwap: (pass: Pass) => void;
  private readonly parallel: KHR_parallel_shader_compile | null;
  /** All that have been wanted are kept, so a lamp that blinks links nothing twice. */
  private readonly variants = new Map<string, Variant>();
  private readonly inUse = {} as Record<Pass, Variant>;
  private readonly linking: Variant[] = [];
  private wanted = '';

  /** `onSwap` hears of each program that hot reload replaces. */
  constructor(gl: WebGL2RenderingContext, onSwap: (pass: Pass) => void) {
    this.gl = gl;
    this.onSwap = onSwap;
    this.parallel = gl.getExtension('KHR_parallel_shader_compile');
  }

  /** Starts compiling whatever these features need and is not there yet. */
  want(features: Features): void {
    const wanted = Object.values(features).join();
    if (wanted === this.wanted) return;
    this.wanted = wanted;
    for (const pass of passesFor(features)) this.inUse[pass] = this.variantOf(pass, features);
    if (import.meta.hot) follow(this, { gl: this.gl, variants: [...this.variants.values()], onSwap: this.onSwap });
  }

  /** Whether every pass can run. Without `wait` it only polls, where the driver allows. Throws if a shader fails. */
  ready(wait: boolean): boolean {
    const { gl, parallel, linking } = this;
    while (linking.length > 0 && !gl.isContextLost()) {
      const { pass, program } = linking[0];
      if (!wait && parallel && !gl.getProgramParameter(program.handle, parallel.COMPLETION_STATUS_KHR)) return false;
      const started = performance.now();
      const log = program.finish();
      if (gl.isContextLost()) break;
      if (log && import.meta.hot) reportFailedStart(gl, linking[0], log);
      if (log) throw new Error(`snowsettle: the ${pass} shaders failed: ${log}`);
      linking.shift();
      if (!wait && performance.now() - started > SLOW_LINK_MS) return false;
    }
    return !gl.isContextLost();
  }

  use(pass: Pass): Program {
    const { program } = this.inUse[pass];
    this.gl.useProgram(program.handle);
    return program;
  }

  dispose(): void {
    if (import.meta.hot) unfollow(this);
    this.gl.useProgram(null);
    for (const { program } of this.variants.values()) program.dispose();
  }

  private variantOf(pass: Pass, features: Features): Variant {
    const switches = switchesFor(pass, features);
    const key = [pass, ...Object.keys(switches)].join();
    const known = this.variants.get(key);
    if (known) return known;
    const variant = { pass, program: new Program(this.gl, SHADERS[pass], switches) };
    this.variants.set(key, variant);
    this.linking.push(variant);
    return variant;
  }
}
