import { refuse, show } from '../../base/check.ts';
import { LIMITS } from '../../base/limits.ts';
import { native } from '../../base/native.ts';
import { checkMatrix } from '../../core/index.ts';
import { extentOf, type Shape } from '../../geometry/shape.ts';
import type { Illustration } from '../api.ts';
import { lineUnder } from '../dom/matrix.ts';
import { checkSelector } from '../dom/selector.ts';
import { Painter } from './painter.ts';
import type { Figure, Motion, Part } from './part.ts';
import { MOST_PARTS } from './pieces.ts';
import { PartSurfaces } from './surfaces.ts';

/** The public methods, bound and checked. */
export function handleOf(root: Figure): Illustration {
  const painter = new Painter(root);
  const inSnows = new Map<object, PartSurfaces>();
  const moved = new Map<string, { parts: Part[]; motion: Motion }>();
  return {
    addTo(snow) {
      if (typeof snow?.add !== 'function') refuse('snow', 'what createSnow returns', snow);
      const surfaces = inSnows.get(snow) ?? new PartSurfaces(snow, root.parts);
      function undo(): void {
        if (inSnows.get(snow) === surfaces) inSnows.delete(snow);
        surfaces.remove();
      }
      try {
        surfaces.follow();
      } catch (error) {
        undo();
        throw error;
      }
      inSnows.set(snow, surfaces);
      return undo;
    },
    draw(context) {
      if (typeof context?.getTransform !== 'function') refuse('context', "a canvas's 2D context", context);
      painter.draw(context);
    },
    move(selector, given) {
      const matrix = new DOMMatrix([...checkMatrix(given)]);
      const selected = moved.get(selector) ?? { parts: select('selector', selector, root.parts), motion: { matrix } };
      // Before any part has moved.
      for (const { shape } of selected.parts) if (shape) checkExtent(shape, matrix);
      moved.set(selector, selected);
      selected.motion.matrix = matrix;
      for (const part of selected.parts) part.motion = selected.motion;
      for (const surfaces of inSnows.values()) surfaces.follow();
    },
  };
}

function checkExtent({ lines }: Shape, matrix: DOMMatrix): void {
  const extent = extentOf(lines.map((line) => lineUnder(matrix, line)));
  if (extent > LIMITS.extent) refuse("a part's extent", `at most ${LIMITS.extent} px`, extent, RangeError);
}

/** The parts at or inside what a selector matches. */
export function select(name: string, selector: string, parts: Part[]): Part[] {
  if (typeof selector !== 'string') refuse(name, 'a CSS selector', selector);
  checkSelector(name, selector);
  const selected = parts.filter(({ elements }) => elements.some((element) => native(element).closest(selector)));
  if (selected.length) return selected;
  const exists = native(native(parts[0].elements[0]).ownerDocument).querySelector(selector);
  const reason = exists
    ? `nothing that is a part of its own: it paints nothing, is only referred to, or is past the first ${MOST_PARTS} parts`
    : 'nothing in the picture';
  throw new RangeError(`snowsettle: the ${name} ${show(selector)} matches ${reason}`);
}
