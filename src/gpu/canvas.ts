// The canvas as the passes draw on it.
import { bindFramebufferInfo } from 'twgl.js';
import type { View } from '../settle/scenery.ts';
import type { GL } from './objects.ts';
import type { Color, Sky } from './uniforms.ts';

/** Views for shader work. */
export interface Highlights {
  /** Shows the relief of the piles, without their light. */
  readonly unlit: boolean;
  /** Colours the flakes that can land. */
  readonly sample: boolean;
}

/** What every pass that draws is given. */
export interface Shot {
  readonly view: View;
  readonly sky: Sky;
  readonly color: Color;
  /** Seconds, wrapped. */
  readonly time: number;
  readonly highlights: Highlights;
}

export function clearCanvas(gl: GL): void {
  bindFramebufferInfo(gl, null);
  gl.clear(gl.COLOR_BUFFER_BIT);
}

/** Shaders draw white snow. From this call on, the blender multiplies it by a colour. */
export function tint(gl: GL, [red, green, blue]: Color): void {
  gl.blendColor(red, green, blue, 1);
  // White needs no factor, and without one a Mali GPU blends in hardware.
  const factor = red * green * blue < 1 ? gl.CONSTANT_COLOR : gl.ONE;
  gl.blendFuncSeparate(factor, gl.ONE_MINUS_SRC_ALPHA, gl.ONE, gl.ONE_MINUS_SRC_ALPHA);
}
