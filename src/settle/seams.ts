// Surfaces of one layer that touch, or nearly, share one pile. Each keeps its own half, and runs it on to a seam between them.

import { mat2d, vec2 } from 'gl-matrix';
import { indexed } from '../base/lists.ts';
import type { Point } from '../geometry/shape.ts';
import { canBridge, LONGEST_BRIDGE } from './bridges.ts';
import { type Brink, buriedBy, lastCellOf, type Seam } from './ledges.ts';
import type { Side } from './links.ts';
import { spanNear } from './spans.ts';
import type { Surface } from './surface.ts';

/** A surface's brink, and its place in the world. */
interface Edge {
  surface: Surface;
  brink: Brink;
  x: number;
  y: number;
}

/** One seam, as the surface on its left and that on its right each have it. */
interface Joint {
  edges: [Edge, Edge];
  seams: [Seam, Seam];
}

/** Gives each surface the seams that it now has, and takes away those that it has not. */
export function sewTogether(surfaces: Surface[]): void {
  const seamsOf = new Map(surfaces.map((surface) => [surface, [] as Seam[]]));
  const taken = new Set<Brink>();
  const joints = jointsAmong(surfaces.filter(({ isHidden }) => !isHidden)).filter(({ edges, seams }) => {
    // Those that move as one keep the seam that they have.
    const holds =
      edges.every(({ surface }) => surface.isAtRest) || edges.every((edge, i) => has(edge.surface, seams[i]));
    if (!holds || edges.some(({ brink }) => taken.has(brink))) return false;
    for (const { brink } of edges) taken.add(brink);
    return true;
  });
  for (const { edges, seams } of joints) for (const i of [0, 1]) seamsOf.get(edges[i].surface)?.push(seams[i]);
  for (const [surface, seams] of seamsOf) {
    if (seams.length !== surface.pile.ledges.seams.length || !seams.every((seam) => has(surface, seam)))
      surface.sew(seams);
    surface.pile.neighbours.clear();
  }
  for (const joint of joints) introduce(joint);
}

function has({ pile }: Surface, { span, side, x, y }: Seam): boolean {
  return pile.ledges.seams.some(
    (own) => own.span === span && own.side === side && Math.hypot(own.x - x, own.y - y) < 0.05,
  );
}

/** Tells each of two piles which cell of the other lies across their seam. */
function introduce({ edges, seams }: Joint): void {
  const ends = edges.map(({ surface: { pile } }, i) => {
    const { span, side, y } = seams[i];
    return { pile, cell: lastCellOf(pile.ledges.ledgeAt(pile.ledges.cellOfSpan[span]), side), y };
  });
  for (const [own, other] of [ends, [...ends].reverse()]) {
    own.pile.neighbours.set(own.cell, { pile: other.pile, cell: other.cell, shift: own.y - other.y });
  }
}

/** Every seam that could be, the shortest first. */
function jointsAmong(surfaces: Surface[]): Joint[] {
  const reachOf = ({ pile }: Surface) => LONGEST_BRIDGE * pile.mould.holds + 2;
  const joints: Joint[] = [];
  surfaces.sort((a, b) => a.top - b.top);
  for (const [i, one] of indexed(surfaces)) {
    const reach = reachOf(one);
    for (let j = i + 1; j < surfaces.length && surfaces[j].top < one.bottom + reach; j++) {
      const other = surfaces[j];
      if (other.z !== one.z || other.left > one.right + reach || other.right < one.left - reach) continue;
      joints.push(...jointsBetween(one, other, reach), ...jointsBetween(other, one, reach));
    }
  }
  const lengthOf = ({ edges: [left, right] }: Joint) => Math.abs(right.x - left.x);
  return joints.sort((a, b) => lengthOf(a) - lengthOf(b));
}

function jointsBetween(onLeft: Surface, onRight: Surface, reach: number): Joint[] {
  const depth = Math.min(onLeft.pile.mould.holds, onRight.pile.mould.holds);
  const rights = edgesOf(onRight, -1, onLeft, reach);
  return (depth > 0 && rights.length > 0 ? edgesOf(onLeft, 1, onRight, reach) : []).flatMap((left) =>
    rights.flatMap((right) => (right.x > left.x ? across(left, right, depth) : within(left, right, depth)) ?? []),
  );
}

/** A surface's brinks on one side that are within reach of another's box. */
function edgesOf(surface: Surface, side: Side, { left, top, right, bottom }: Surface, reach: number): Edge[] {
  const { brinks, spans } = surface.pile.ledges;
  return brinks.flatMap((brink) => {
    if (brink.side !== side) return [];
    const [x, y] = vec2.transformMat2d([0, 0], [brink.column + 0.5, spans.top[brink.span]], surface.toWorld);
    return x > left - reach && x < right + reach && y > top - reach && y < bottom + reach
      ? { surface, brink, x, y }
      : [];
  });
}

/** The two touch, or have a gap between them. They meet half way. */
function across(left: Edge, right: Edge, depth: number): Joint | undefined {
  const [run, rise] = [right.x - left.x, right.y - left.y];
  if (!(run < 2 && Math.abs(rise) <= buriedBy(depth)) && !canBridge(run, rise, depth)) return undefined;
  const seamOf = ({ surface, brink }: Edge): Seam => {
    const [x, y] = inRest(surface, [left.x + run / 2, left.y + rise / 2]);
    return { ...brink, x, y };
  };
  return { edges: [left, right], seams: [seamOf(left), seamOf(right)] };
}

/** The two overlap. The higher keeps all of its ledge, and if they are level they meet half way. */
function within(left: Edge, right: Edge, depth: number): Joint | undefined {
  const step = buriedBy(depth);
  if (Math.abs(right.y - left.y) > step) return undefined;
  const y = (left.y + right.y) / 2;
  const topAt = ({ surface }: Edge, x: number) => {
    const { spans } = surface.pile.ledges;
    const [restX, restY] = inRest(surface, [x, y]);
    const span = spanNear(spans, Math.floor(restX), restY, step);
    return { span, column: Math.floor(restX), drop: spans.top[span] - restY };
  };
  // Both must run through the whole overlap, and on past it.
  for (let x = right.x; x <= left.x; x++)
    if (topAt(left, x - 2).span < 0 || topAt(right, x + 2).span < 0) return undefined;

  const middle = (left.x + right.x) / 2;
  const higher = topAt(right, middle).drop - topAt(left, middle).drop;
  const meeting = higher > 1 ? left.x + 0.5 : higher < -1 ? right.x - 0.5 : middle;
  const seamOf = (edge: Edge): Seam => {
    const { side } = edge.brink;
    const { span, column } = topAt(edge, meeting - 0.5 * side);
    const [restX, restY] = inRest(edge.surface, [meeting, y]);
    return { span, column, side, x: restX, y: restY };
  };
  const seams: Joint['seams'] = [seamOf(left), seamOf(right)];
  return seams.every(({ span }) => span >= 0) ? { edges: [left, right], seams } : undefined;
}

function inRest({ toWorld }: Surface, point: Point): number[] {
  return vec2.transformMat2d([0, 0], point, mat2d.invert(new Float64Array(6), toWorld) as Float64Array) as number[];
}
