// Turns what a pile loses into clumps that start just where it lay.
import { vec2 } from 'gl-matrix';
import { TAU } from '../base/numbers.ts';
import type { Clump, Clumps } from './clumps.ts';
import { hangOf } from './hang.ts';
import { areaOfSprite, heapOn, spriteSizeOn } from './heap.ts';
import { iciclesOn, RIPE } from './icicles.ts';
import type { Ledge, Ledges } from './ledges.ts';
import { necksOf } from './necks.ts';
import type { Pile } from './pile.ts';
import type { Trim } from './trim.ts';

/** A pile, and the transform from its rest frame to the world. */
export interface PlacedPile {
  readonly pile: Pile;
  readonly toWorld: Float64Array;
  readonly z: number;
}

/** Where shed snow goes, and what it is made of. */
export interface Debris {
  readonly clumps: Clumps;
  readonly trim: Trim;
}

export interface Toss {
  velocityX: number;
  velocityY: number;
  /** What is shaken catches none of its own snow again. */
  isShaken?: boolean;
}

/** What one cell had, and how much of that it has lost. */
interface Loss {
  cell: number;
  depth: number;
  lost: number;
}

/** A clump in the rest frame. */
type Fragment = Pick<Clump, 'kind' | 'x' | 'y' | 'length' | 'thickness' | 'angle' | 'area' | 'chance'>;

/** Less snow than this, in px², makes no clump. */
const LEAST_AREA = 1.5;
/** The width of a piece of mantle, in px. */
const SHEET = 16;

/** Takes `lossAt(cell)` px from the top of each of some cells of one ledge, and lets that fall. */
export function letGo(
  from: PlacedPile,
  start: number,
  end: number,
  lossAt: (cell: number) => number,
  { clumps, trim }: Debris,
  { velocityX, velocityY, isShaken }: Toss,
): void {
  const { pile, toWorld } = from;
  const ledge = pile.ledges.ledgeAt(start);
  const losses: Loss[] = [];
  let hangBefore: Float32Array | undefined;
  for (let cell = start; cell < end; cell++) {
    const loss = lossAt(cell);
    if (loss <= 0) continue;
    hangBefore ??= hangOf(pile, ledge);
    const depth = pile.depthAt(cell);
    if (depth > 0) losses.push({ cell, depth, lost: Math.min(loss, depth) });
    pile.place(cell, pile.depth[cell] - loss);
  }
  if (losses.length === 0) return;
  const fragments = trim.heap
    ? spritesOf(pile, losses, spriteSizeOn(pile, trim))
    : [
        ...slabsOf(pile, losses, clumps),
        ...sheetsOf(pile, ledge, hangBefore, clumps),
        ...iciclesOf(pile, losses, trim.icicles),
      ];
  for (const fragment of fragments) {
    const [x, y] = vec2.transformMat2d([0, 0], [fragment.x, fragment.y], toWorld);
    const angle = fragment.angle + Math.atan2(toWorld[1], toWorld[0]);
    const clearOf = isShaken ? Infinity : y + pile.mould.holds + 4;
    clumps.drop({ ...fragment, x, y, z: from.z, angle, velocityX, velocityY, source: from, clearOf });
  }
}

/** Cuts the lost snow across, into slabs a few times as long as they are thick. */
function* slabsOf({ ledges }: Pile, losses: Loss[], clumps: Clumps): Generator<Fragment> {
  const middleOf = ({ cell, depth, lost }: Loss) => ledges.base[cell] - depth + 0.6 * lost;
  const runsOn = (i: number, cells: number) => losses[i + cells]?.cell === losses[i].cell + cells;
  for (let first = 0, end = 1; first < losses.length; first = end++) {
    const stoutness = 1.6 + 2.6 * clumps.random();
    // It also takes what is left of its stretch, if that would make a mere sliver.
    const takes = (i: number) =>
      i - first < 3 + stoutness * losses[i].lost || !runsOn(i, Math.ceil(losses[i].lost / 2));
    while (runsOn(end - 1, 1) && takes(end)) end++;
    const slab = losses.slice(first, end);
    const area = slab.reduce((sum, { lost }) => sum + lost, 0);
    if (area < LEAST_AREA) continue;
    const angle = Math.atan2(middleOf(losses[end - 1]) - middleOf(losses[first]), slab.length);
    // A thin shaving balls up, or it would fall as a stick.
    const length = 0.5 + Math.min((0.5 * slab.length) / Math.cos(angle), 0.42 * area ** 0.62);
    const x = ledges.xOf(slab[0].cell) + (slab.length - 1) / 2;
    const y = slab.reduce((sum, loss) => sum + middleOf(loss), 0) / slab.length;
    yield { kind: 'slab', x, y, length, thickness: 0.6 + area / (4 * length), angle, area };
  }
}

/** A mantle comes off in rows of slabs. It is thin, so they bring little snow to where they land. */
function* sheetsOf(
  pile: Pile,
  ledge: Ledge,
  hangBefore: Float32Array | undefined,
  clumps: Clumps,
): Generator<Fragment> {
  const hangAfter = hangBefore && hangOf(pile, ledge);
  if (!hangAfter) return;
  const { ledges } = pile;
  for (const { x, cell } of columnsOf(ledges, ledge)) {
    const i = cell - ledge.start;
    const hem = Math.min(hangBefore[i], ledges.thickness[cell]);
    for (let down = hangAfter[i] + SHEET / 3; down < hem; down += 0.75 * SHEET) {
      const place = { x: x + (clumps.random() - 0.5) * 0.4 * SHEET, y: ledges.base[cell] + down };
      const length = SHEET * (0.5 + 0.25 * clumps.random());
      yield { kind: 'slab', ...place, length, thickness: 0.45 * SHEET, angle: clumps.random() - 0.5, area: 2 * SHEET };
    }
  }
}

/** Places along a ledge's mantle, and on to the middle of each neck that it crosses, with the cell that each hangs by. */
function* columnsOf(ledges: Ledges, { start, end }: Ledge): Generator<{ x: number; cell: number }> {
  for (let cell = start + SHEET / 2; cell < end; cell += SHEET) yield { x: ledges.xOf(cell), cell };
  for (const [left, right] of necksOf(ledges)) {
    for (let along = SHEET / 2; along < (ledges.xOf(right) - ledges.xOf(left)) / 2; along += SHEET) {
      if (left === end - 1) yield { x: ledges.xOf(left) + along, cell: left };
      if (right === start) yield { x: ledges.xOf(right) - along, cell: right };
    }
  }
}

/** Those that break off, because most of the snow over them has gone. */
function* iciclesOf(pile: Pile, losses: Loss[], longest: number): Generator<Fragment> {
  const bared = new Map(losses.filter(({ depth, lost }) => lost > depth / 2).map(({ cell, depth }) => [cell, depth]));
  if (longest === 0 || bared.size === 0) return;
  for (const { cell, x, y, length: full, chance } of iciclesOn(pile, pile.ledges.ledgeAt(losses[0].cell), longest)) {
    const length = 0.5 * full * Math.min(pile.frost, (bared.get(cell) ?? 0) / (RIPE * pile.mould.holds));
    if (length <= 1) continue;
    yield { kind: 'icicle', x, y: y + length, length, thickness: 1 + 0.17 * length, angle: TAU / 4, area: 0, chance };
  }
}

function* spritesOf(pile: Pile, losses: Loss[], size: number): Generator<Fragment> {
  const { ledges } = pile;
  const lossAt = new Map(losses.map((loss) => [loss.cell, loss]));
  const sprite = { kind: 'sprite', length: size / 2, thickness: size / 2, area: areaOfSprite(size) } as const;
  for (const { cell, height, chance, angle } of heapOn(pile, ledges.ledgeAt(losses[0].cell), size)) {
    const { depth, lost } = lossAt.get(cell) ?? { depth: 0, lost: 0 };
    if (height > depth || height <= depth - lost) continue;
    yield { ...sprite, x: ledges.xOf(cell), y: ledges.base[cell] - height, angle, chance };
  }
}
