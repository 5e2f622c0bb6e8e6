import { clamp } from '../../base/numbers.ts';
import type { Rectangle } from '../../geometry/shape.ts';
import type { View } from '../../settle/scenery.ts';
import type { Surface } from '../../settle/surface.ts';
import type { DrawParams } from '../canvas.ts';
import type { GL } from '../objects.ts';
import type { Program } from '../programs/program.ts';
import { toView } from '../uniforms.ts';

/** Places a surface for a program, and calls `draw` once for each pane in which its snow shows. */
export function drawInPanes(
  gl: GL,
  program: Program,
  params: DrawParams,
  { clip, toWorld }: Surface,
  draw: () => void,
): void {
  const { view, color } = params;
  program.set({ u_toView: toView(toWorld, view), u_alpha: color[3] });
  if (!clip) {
    draw();
    return;
  }
  gl.enable(gl.SCISSOR_TEST);
  for (const { rectangle, opacity } of clip) {
    program.set({ u_alpha: color[3] * opacity });
    scissor(gl, rectangle, view);
    draw();
  }
  gl.disable(gl.SCISSOR_TEST);
}

function scissor(gl: GL, box: Rectangle, view: View): void {
  const { drawingBufferWidth: width, drawingBufferHeight: height } = gl;
  const left = toPixel((box[0] - view.x) / view.width, width);
  const top = toPixel((box[1] - view.y) / view.height, height);
  const right = toPixel((box[2] - view.x) / view.width, width);
  const bottom = toPixel((box[3] - view.y) / view.height, height);
  gl.scissor(left, height - bottom, Math.max(0, right - left), Math.max(0, bottom - top));
}

function toPixel(share: number, pixels: number): number {
  return Math.round(clamp(share, 0, 1) * pixels);
}
