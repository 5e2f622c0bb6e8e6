// The canvas as the passes draw on it.

import type { Uniforms } from '../base/hooks.ts';
import type { Point } from '../geometry/shape.ts';
import type { View } from '../settle/scenery.ts';
import type { Trim } from '../settle/trim.ts';
import type { GL } from './objects.ts';
import { bindFramebuffer } from './textures.ts';
import {
  type Air,
  airUniforms,
  type Color,
  type Lighting,
  type Sky,
  type Stir,
  skyUniforms,
  viewUniforms,
} from './uniforms.ts';

export const WHITE: Color = [1, 1, 1, 1];

/** Views for shader work. */
export interface Highlights {
  /** Shows the relief of the piles, without their light. */
  readonly unlit: boolean;
  /** Colours the flakes that can land. */
  readonly sample: boolean;
  /** Shows the simulated air. */
  readonly air: boolean;
}

/** What every pass that draws is given. */
export interface DrawParams {
  readonly view: View;
  /** Where this view lies in the one that hooks know of, if it is only that of a pile's picture. */
  readonly viewOffset?: Point;
  readonly sky: Sky;
  readonly trim: Trim;
  readonly color: Color;
  /** What the blender multiplies flakes and piles by: that colour, unless a hook applies it. */
  readonly flakeTint: Color;
  readonly pileTint: Color;
  /** The values that hooks may read. */
  readonly given: Uniforms;
  readonly air: Air;
  readonly stir: Stir;
  /** The simulated air, if there is any. */
  readonly field: WebGLTexture | null;
  /** That of the flakes in a gathered shape. */
  readonly heldDiameter: number;
  readonly lighting: Lighting;
  readonly lamplight: WebGLTexture | null;
  /** Seconds over which a flake is smeared. */
  readonly shutter: number;
  readonly highlights: Highlights;
}

export function drawUniforms(gl: GL, params: DrawParams): object[] {
  const { view, viewOffset = [0, 0], sky, air, stir, field, color, lighting, lamplight, shutter } = params;
  const { sun, sunlight, shade } = lighting;
  return [
    viewUniforms(gl, view),
    skyUniforms(sky),
    airUniforms(air),
    { u_heldDiameter: params.heldDiameter },
    { u_pointer: stir, u_field: field, u_shutter: shutter, u_viewOffset: viewOffset, u_alpha: color[3] },
    { u_sun: sun, u_sunlight: sunlight, u_shade: shade, u_lamplight: lamplight, u_tint: color.slice(0, 3) },
  ];
}

export function clearCanvas(gl: GL): void {
  bindFramebuffer(gl, null);
  gl.clear(gl.COLOR_BUFFER_BIT);
}

/** Shaders draw white snow. From this call on, the blender multiplies it by a colour. */
export function tint(gl: GL, [red, green, blue]: Color): void {
  gl.blendColor(red, green, blue, 1);
  // White needs no factor, and without one a Mali GPU blends in hardware.
  const factor = red * green * blue < 1 ? gl.CONSTANT_COLOR : gl.ONE;
  gl.blendFuncSeparate(factor, gl.ONE_MINUS_SRC_ALPHA, gl.ONE, gl.ONE_MINUS_SRC_ALPHA);
}
