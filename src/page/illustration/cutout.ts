import type { Box } from '../../geometry/shape.ts';

/** A picture that can be drawn at any size: the part `from` of an image, or all of it, belongs at `bounds`. */
export interface Cutout {
  readonly image: CanvasImageSource;
  readonly from?: Box;
  readonly bounds: Box;
}

export function drawCutout(context: CanvasDrawImage, { image, from, bounds: { x, y, width, height } }: Cutout): void {
  if (from) context.drawImage(image, from.x, from.y, from.width, from.height, x, y, width, height);
  else context.drawImage(image, x, y, width, height);
}
