// Clear text shows a background that is clipped to it, but only as far as that background is painted.
import { alphaOf } from '../../dom/css.ts';
import { lineage } from '../../dom/tree.ts';
import { type Drawing, drawRaster } from '../../picture/trace.ts';
import { decoratedParts } from '../box.ts';
import { drawingOf, drawUnder, moved } from '../cutout.ts';
import { textBackgroundOf } from '../decoration.ts';
import type { Part, Survey } from '../part.ts';
import { FAINT } from './lettering.ts';

/** The boxes that such a background paints, in the coordinates of the element that holds the text. */
export interface TextFill {
  key: string;
  parts: Part[];
}

/** That of the text in `parent`. Undefined if it has ink of its own. */
export function textFillOf(survey: Survey, holder: Element, parent: Element): TextFill | undefined {
  const { layout } = survey;
  const { webkitTextFillColor, webkitTextStrokeColor, webkitTextStrokeWidth, color } = layout.resolved(parent).style;
  const inks = [webkitTextFillColor || color, ...(parseFloat(webkitTextStrokeWidth) ? [webkitTextStrokeColor] : [])];
  if (inks.some((ink) => alphaOf(ink) > FAINT)) return;
  const parts = lineage(parent).flatMap((element) => {
    const background = textBackgroundOf(layout.resolved(element).style);
    const boxes = background.layers.length ? decoratedParts(survey, element, background) : [];
    return boxes.map((box) => moved(box, layout.between(element, holder)));
  });
  return { key: parts.map(({ key }) => key).join(), parts };
}

/** Gives what rubs out all of a canvas that the background leaves unpainted. */
export async function eraserOf({ parts }: TextFill): Promise<Drawing> {
  const drawings = await Promise.all(parts.map(drawingOf));
  return (context) => {
    const { width, height } = context.canvas;
    const painted = drawRaster({ x: 0, y: 0, width, height }, width, height, (raster) => {
      for (const draw of drawings) if (draw) drawUnder(raster, context.getTransform(), draw);
    });
    context.resetTransform();
    context.globalCompositeOperation = 'destination-in';
    context.drawImage(painted.canvas, 0, 0);
  };
}
