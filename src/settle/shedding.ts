// The ways in which a pile loses snow, other than by melting.
import { mat2d, vec2 } from 'gl-matrix';
import { smoothstep } from '../base/numbers.ts';
import { project } from '../geometry/projection.ts';
import { type Debris, letGo, type PlacedPile } from './debris.ts';
import { endOf, lastCellOf } from './ledges.ts';
import type { Pile } from './pile.ts';

const BRUSH_RADIUS = 26;

const point = new Float64Array(2);

/** Empties a pile. Its snow falls, unless there is no `debris` to take it. */
export function shedAll(from: PlacedPile, debris: Debris | null, velocityX = 0, velocityY = 0): void {
  const { pile } = from;
  for (const { start, end } of pile.reached) {
    if (debris) letGo(from, start, end, (cell) => pile.depth[cell], debris, { velocityX, velocityY, isShaken: true });
    for (let cell = start; cell < end; cell++) pile.place(cell, 0);
  }
  pile.frost = 0;
}

/** Now and then, a landing on a full pile near a free edge breaks the lip off. */
export function overload(from: PlacedPile, cell: number, area: number, debris: Debris): void {
  const { pile } = from;
  const ledge = pile.ledges.ledgeAt(cell);
  const lip = Math.ceil(Math.min(1.2 * pile.mould.holds, (ledge.end - ledge.start) / 3));
  const side = cell - ledge.start < ledge.end - cell ? -1 : 1;
  const edge = lastCellOf(ledge, side);
  if (pile.mould.isGround || endOf(ledge, side) !== 'free' || Math.abs(edge - cell) > lip) return;
  if (!pile.isFull(cell) || debris.clumps.random() * 3 * lip * pile.mould.holds > area) return;
  const start = side > 0 ? edge - lip + 1 : edge;
  const lossAt = (broken: number) => pile.depth[broken] * 0.4 * (1 - Math.abs(broken - edge) / lip);
  letGo(from, start, start + lip, lossAt, debris, { velocityX: 45 * side, velocityY: 0 });
}

/** A sweep of the pointer through the world, during one step. */
export interface Sweep {
  fromX: number;
  fromY: number;
  x: number;
  y: number;
  velocityX: number;
  velocityY: number;
}

/** Carves away the snow within reach of a sweep, and throws it along. */
export function brush(from: PlacedPile, sweep: Sweep, debris: Debris): void {
  const { pile, toWorld } = from;
  const alongX = sweep.x - sweep.fromX;
  const alongY = sweep.y - sweep.fromY;
  function lossAt(cell: number): number {
    const depth = pile.depth[cell];
    if (depth === 0) return 0;
    vec2.transformMat2d(point, vec2.set(point, pile.ledges.xOf(cell), pile.ledges.base[cell] - depth / 2), toWorld);
    const offsetX = point[0] - sweep.fromX;
    const offsetY = point[1] - sweep.fromY;
    const t = project(offsetX, offsetY, alongX, alongY);
    const distance = Math.sqrt((offsetX - t * alongX) ** 2 + (offsetY - t * alongY) ** 2) / BRUSH_RADIUS;
    return depth - pile.mould.maxDepth * smoothstep(0.4, 1, distance);
  }
  const toss = { velocityX: 0.3 * sweep.velocityX, velocityY: 0.3 * sweep.velocityY - 40 };
  for (const { start, end } of pile.reached) letGo(from, start, end, lossAt, debris, toss);
}

/**
 * Moves snow to ledges that were cut anew; `toOld` leads from their rest frame to the old one.
 * What the new ledges cannot hold slides off.
 */
export function carryOver(from: PlacedPile, to: Pile, toOld: Float64Array, debris: Debris | null): void {
  const old = from.pile;
  for (const { start, end } of to.ledges.list) {
    for (let cell = start; cell < end; cell++) {
      const match = matchOf(to, cell, old, toOld);
      if (match >= 0) to.place(cell, old.depth[match]);
    }
  }
  to.loadBridges();
  to.frost = old.frost;
  if (!debris) return;
  const toNew = mat2d.invert(new Float64Array(6), toOld) as Float64Array;
  function lossAt(cell: number): number {
    const match = matchOf(old, cell, to, toNew);
    const lost = old.depth[cell] - (match < 0 ? 0 : to.depth[match]);
    return lost > 0.5 && !old.ledges.overhang[cell] ? lost : 0;
  }
  for (const { start, end } of old.reached) letGo(from, start, end, lossAt, debris, { velocityX: 0, velocityY: 0 });
}

/** The cell of another pile that lies on the same piece of outline as a cell of this one, or -1. */
function matchOf({ ledges }: Pile, cell: number, other: Pile, toOther: Float64Array): number {
  const [x, y] = vec2.transformMat2d(point, vec2.set(point, ledges.xOf(cell), ledges.base[cell]), toOther);
  const column = Math.floor(x);
  const match = other.ledges.cellNear(column, y, 2);
  // The point may have fallen just past a ledge's end.
  return match >= 0 ? match : other.ledges.cellNear(column + (x - column < 0.5 ? -1 : 1), y, 2);
}
