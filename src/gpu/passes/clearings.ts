import frag from '../../../shaders/clearing.frag';
import vert from '../../../shaders/clearing.vert';
import { overlap, rectangleOf } from '../../geometry/rectangles.ts';
import type { Rectangle } from '../../geometry/shape.ts';
import type { Feature } from '../feature.ts';
import { viewUniforms } from '../uniforms.ts';

/** A part of the world in which no flake shows. */
export interface Clearing {
  readonly rectangle: Rectangle;
  readonly radius: number;
  /** Flakes fade over this many px around it. */
  readonly feather: number;
}

const SHADERS = { clearing: { vert, frag } };

/** Rubs out all that has been drawn in them. */
export function clearingsFeature(list: () => readonly Clearing[]): Feature {
  return {
    shaders: () => SHADERS,
    join: ({ gl, programs }) => ({
      drawOverAll({ view }) {
        for (const { rectangle, radius, feather } of list()) {
          if (!overlap(rectangle, rectangleOf(view), -feather)) continue;
          const [left, top, right, bottom] = rectangle;
          const middle = [(left + right) / 2 - view.x, (top + bottom) / 2 - view.y];
          const box = [...middle, (right - left) / 2 + feather, (bottom - top) / 2 + feather];
          programs.use('clearing').set(viewUniforms(gl, view), { u_box: box, u_edge: [radius, feather] });
          gl.blendFunc(gl.ZERO, gl.ONE_MINUS_SRC_ALPHA);
          gl.drawArrays(gl.TRIANGLE_STRIP, 0, 4);
        }
      },
    }),
  };
}
