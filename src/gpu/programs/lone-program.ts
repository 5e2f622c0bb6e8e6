import type { GL } from '../objects.ts';
import { follow, reportFailedStart, tryLatestEdit, unfollow, withLatestEdit } from './hot.ts';
import { Program, type Variant } from './program.ts';
import type { Source } from './shaders.ts';

/** The one program of a context that is not the engine's. It takes edits as the engine's own do. */
export class LoneProgram {
  private readonly gl: GL;
  private readonly variant: Variant;

  /** `pass` is the path of its shaders. Throws if they fail. */
  constructor(gl: GL, pass: string, source: Source, onSwap = () => {}) {
    const variant = { pass, source, program: new Program(gl, source) };
    let log = variant.program.finish();
    if (import.meta.hot && log) {
      variant.program.dispose();
      variant.program = new Program(gl, withLatestEdit(variant));
      log = variant.program.finish();
      if (log) reportFailedStart(gl, variant, log);
    }
    if (log) throw new Error(`snowsettle: the ${pass} shaders failed${import.meta.hot ? '' : `: ${log}`}`);
    if (import.meta.hot) {
      follow(this, { gl, variants: [variant], onSwap });
      tryLatestEdit(this);
    }
    this.gl = gl;
    this.variant = variant;
  }

  use(): Program {
    this.gl.useProgram(this.variant.program.handle);
    return this.variant.program;
  }

  dispose(): void {
    if (import.meta.hot) unfollow(this);
    this.variant.program.dispose();
  }
}
