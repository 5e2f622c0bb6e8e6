// Piles with no GL and no flakes.
import { closedCollider } from '../../src/settle/closed-collider.ts';
import { Scenery } from '../../src/settle/scenery.ts';
import { polygon } from '../../src/shapes/makers.ts';

export const MAX_DEPTH = 14;

export function scene() {
  const scenery = new Scenery(1, () => {});
  Object.assign(scenery.view, { width: 800, height: 600 });
  scenery.mould(MAX_DEPTH, 0);
  return scenery;
}

/** One shape of boxes, each `[left, top, right, bottom]`. */
export function boxes(...list) {
  const ringOf = ([left, top, right, bottom]) => [left, right, right, left].map((x, i) => [x, i < 2 ? top : bottom]);
  return closedCollider(polygon(list.map(ringOf)));
}

export const box = (...sides) => boxes(sides);

export function run(scenery, seconds, hertz = 60, each = () => {}) {
  for (let frame = 1; frame <= Math.round(seconds * hertz); frame++) {
    each(frame / hertz);
    scenery.step(1 / hertz, 0, 0);
  }
}

/** The snow on a surface, in px². */
export const areaOn = ({ pile }) => pile.depth.reduce((sum, _, cell) => sum + pile.depthAt(cell), 0);

/** The depth over an x of the world, on the first ledge that is there. */
export function depthOver({ pile, toWorld }, x) {
  const column = Math.floor(x - toWorld[4]);
  const ledge = pile.ledges.list.find(
    ({ start, end, toColumn }) => column >= start + toColumn && column < end + toColumn,
  );
  return ledge ? pile.depthAt(column - ledge.toColumn) : 0;
}
