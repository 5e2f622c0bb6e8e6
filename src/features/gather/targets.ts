// Places that fill a shape evenly.
import type { Box } from '../../geometry/shape.ts';
import type { Collider } from '../../settle/collider.ts';
import { cutIntoSpans, type Spans } from '../../settle/spans.ts';

/** A shape is cut into about this many columns, and at most two to a px. */
const COLUMNS = 2400;

export class Targets {
  /** In px². */
  readonly area: number;
  readonly box: Box;
  private readonly spans: Spans;
  private readonly scale: number;
  /** For each column, the solid in all those before it. */
  private readonly before: Float64Array;

  constructor(collider: Collider) {
    const { minX, minY, maxX, maxY } = collider.segments;
    const scale = Math.min(2, COLUMNS / (Math.max(maxX - minX, maxY - minY) + 2 * collider.radius) || 1);
    const spans = cutIntoSpans(collider, [scale, 0, 0, scale]);
    const { first, top, bottom, width, height, toRest } = spans;
    this.spans = spans;
    this.scale = scale;
    this.before = new Float64Array(width + 1);
    for (let column = 0, sum = 0; column < width; column++) {
      for (let span = first[column]; span < first[column + 1]; span++) sum += bottom[span] - top[span];
      this.before[column + 1] = sum;
    }
    this.area = this.before[width] / scale ** 2;
    this.box = { x: -toRest[4] / scale, y: -toRest[5] / scale, width: width / scale, height: height / scale };
  }

  /** The x and y of the first `count`. The unit square is laid over the solid so that equal areas stay equal. */
  list(count: number): Float32Array {
    const { before, scale, box } = this;
    const { first, top, bottom, width } = this.spans;
    const places = new Float32Array(2 * count);
    for (let i = 0; i < count; i++) {
      const across = halton(i + 1, 2) * before[width];
      const column = this.columnAt(across);
      const solid = before[column + 1] - before[column];
      let down = halton(i + 1, 3) * solid;
      let span = first[column];
      for (; span + 1 < first[column + 1] && down > bottom[span] - top[span]; span++) down -= bottom[span] - top[span];
      places[2 * i] = box.x + (column + (across - before[column]) / solid) / scale;
      places[2 * i + 1] = box.y + (top[span] + down) / scale;
    }
    return places;
  }

  private columnAt(solid: number): number {
    let [low, high] = [0, this.spans.width];
    while (high - low > 1) {
      const middle = (low + high) >> 1;
      if (this.before[middle] <= solid) low = middle;
      else high = middle;
    }
    return low;
  }
}

/** Unlike a lattice, Halton's sequence stays even however it is stretched, and so shows no stripes. */
function halton(index: number, base: number): number {
  let value = 0;
  for (let rest = index, place = 1 / base; rest > 0; rest = Math.floor(rest / base), place /= base) {
    value += (rest % base) * place;
  }
  return value;
}
