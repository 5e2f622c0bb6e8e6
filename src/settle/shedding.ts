import { mat2d, vec2 } from 'gl-matrix';
import { clamp } from '../base/numbers.ts';
import { project } from '../geometry/projection.ts';
import type { Clumps } from './clumps.ts';
import type { Pile } from './pile.ts';

/** A pile, and the transform from its rest frame to the world. */
export interface PlacedPile {
  readonly pile: Pile;
  readonly toWorld: Float64Array;
}

/** The snow, in px², that makes one clump on average. */
const CLUMP_AREA = 22;
const BRUSH_RADIUS = 26;

const point = new Float64Array(2);

/** Turns the top `lost` px of a cell into clumps, by chance, so that on average the areas match. */
function dropClumps(from: PlacedPile, cell: number, lost: number, clumps: Clumps, velocityX = 0, velocityY = 0): void {
  const { ledges, depth } = from.pile;
  const x = cell + ledges.list[ledges.ledgeOfCell[cell]].toColumn + 0.5;
  const largest = clamp(depth[cell] * 0.45, 1.4, 5);
  for (let left = lost / Math.min(CLUMP_AREA, 3 * depth[cell]) - clumps.random(); left > 0; left--) {
    const y = ledges.base[cell] - depth[cell] + lost * clumps.random();
    const radius = largest * (0.3 + 0.7 * clumps.random() ** 1.5);
    vec2.transformMat2d(point, vec2.set(point, x, y), from.toWorld);
    clumps.drop(point[0], point[1], radius, velocityX, velocityY);
  }
}

/** Empties a pile. Its snow falls if there is a pool to take it. */
export function shedAll(from: PlacedPile, clumps: Clumps | null): void {
  const { pile } = from;
  for (const { start, end } of pile.ledges.list) {
    for (let cell = start; cell < end; cell++) {
      if (clumps && pile.depth[cell] > 0) dropClumps(from, cell, pile.depth[cell], clumps);
      pile.place(cell, 0);
    }
  }
}

/** Now and then, a landing on a full pile near a free edge breaks the lip off. */
export function overload(from: PlacedPile, cell: number, area: number, clumps: Clumps): void {
  const { pile } = from;
  const { start, end, wallAtStart, wallAtEnd } = pile.ledges.list[pile.ledges.ledgeOfCell[cell]];
  const lip = Math.min(1.2 * pile.mould.holds, (end - start) / 3);
  const outward = cell - start < end - cell ? -1 : 1;
  const edge = outward < 0 ? start : end - 1;
  if (pile.mould.isGround || (outward < 0 ? wallAtStart : wallAtEnd) || Math.abs(edge - cell) > lip) return;
  if (!pile.isFull(cell) || clumps.random() * 3 * lip * pile.mould.holds > area) return;
  for (let i = 0; i < lip; i++) {
    const broken = edge - i * outward;
    const lost = pile.depth[broken] * 0.4 * (1 - i / lip);
    if (lost <= 0) continue;
    dropClumps(from, broken, lost, clumps, outward * 35, 20);
    pile.place(broken, pile.depth[broken] - lost);
  }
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
export function brush(from: PlacedPile, sweep: Sweep, clumps: Clumps): void {
  const { pile, toWorld } = from;
  const alongX = sweep.x - sweep.fromX;
  const alongY = sweep.y - sweep.fromY;
  for (const { start, end, toColumn } of pile.ledges.list) {
    for (let cell = start; cell < end; cell++) {
      const depth = pile.depth[cell];
      if (depth === 0) continue;
      vec2.set(point, cell + toColumn + 0.5, pile.ledges.base[cell] - depth / 2);
      vec2.transformMat2d(point, point, toWorld);
      const offsetX = point[0] - sweep.fromX;
      const offsetY = point[1] - sweep.fromY;
      const t = project(offsetX, offsetY, alongX, alongY);
      const distance = Math.sqrt((offsetX - t * alongX) ** 2 + (offsetY - t * alongY) ** 2) / BRUSH_RADIUS;
      if (distance >= 1) continue;
      const rim = Math.max(0, distance - 0.4) / 0.6;
      const kept = pile.mould.maxDepth * rim * rim * (3 - 2 * rim);
      if (kept >= depth) continue;
      dropClumps(from, cell, depth - kept, clumps, sweep.velocityX * 0.3, sweep.velocityY * 0.3 - 30);
      pile.place(cell, kept);
    }
  }
}

/**
 * Moves snow to ledges that were cut anew; `toOld` leads from their rest frame to the old one.
 * What the new ledges cannot hold slides off.
 */
export function carryOver(from: PlacedPile, to: Pile, toOld: Float64Array, clumps: Clumps | null): void {
  const old = from.pile;
  visitMatches(to, old, toOld, (cell, match) => match >= 0 && to.place(cell, old.depth[match]));
  if (!clumps) return;
  const toNew = mat2d.invert(new Float64Array(6), toOld) as Float64Array;
  visitMatches(old, to, toNew, (cell, match) => {
    const lost = old.depth[cell] - (match < 0 ? 0 : to.depth[match]);
    if (lost > 0.5) dropClumps(from, cell, lost, clumps);
  });
}

/** Pairs each cell of one pile with the cell of another that lies on the same piece of outline, or with -1. */
function visitMatches(
  pile: Pile,
  other: Pile,
  toOther: Float64Array,
  visit: (cell: number, match: number) => void,
): void {
  for (const { start, end, toColumn } of pile.ledges.list) {
    for (let cell = start; cell < end; cell++) {
      vec2.transformMat2d(point, vec2.set(point, cell + toColumn + 0.5, pile.ledges.base[cell]), toOther);
      const otherX = point[0];
      const otherY = point[1];
      const column = Math.floor(otherX);
      const match = other.ledges.cellNear(column, otherY, 2);
      // The point may have fallen just past a ledge's end.
      visit(cell, match >= 0 ? match : other.ledges.cellNear(column + (otherX - column < 0.5 ? -1 : 1), otherY, 2));
    }
  }
}
