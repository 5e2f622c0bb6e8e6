// All that the demo may use of the core, beside the public API. No entry exports it.
import type { Snow } from './api.ts';
import type { Engine } from './engine.ts';

// For the views and the benchmark, which have contexts of their own.
export { isSoftware } from '../gpu/objects.ts';
export { withoutComments } from '../gpu/programs/glsl-text.ts';
export { LoneProgram } from '../gpu/programs/lone-program.ts';
export { airUniforms, skyUniforms } from '../gpu/uniforms.ts';

export type Inspector = Pick<
  Engine,
  | 'running'
  | 'still'
  | 'failed'
  | 'onDraw'
  | 'figures'
  | 'forecast'
  | 'highlight'
  | 'runsShaders'
  | 'holdBrush'
  | 'steady'
  | 'limit'
  | 'redraw'
  | 'loader'
>;

const inspectors = new WeakMap<Snow, Inspector>();

export function allowInspection(snow: Snow, inspector: Inspector): void {
  inspectors.set(snow, inspector);
}

/** A look inside a snow from `createSnow`. */
export function inspect(snow: Snow): Inspector {
  return inspectors.get(snow) as Inspector;
}
