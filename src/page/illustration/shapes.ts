// Decides the surface that each part of a drawing will have.
import { indexed } from '../../base/lists.ts';
import { STEEP } from '../../core/index.ts';
import type { Box, Line } from '../../geometry/shape.ts';
import { filled } from '../picture/trace.ts';
import type { Ink } from './ink.ts';
import { coversOf, isInlay, isOutlineOf } from './overlaps.ts';
import type { Part } from './part.ts';
import { type Inked, rolesOf, spans } from './roles.ts';

export interface InkedPart extends Inked {
  readonly part: Part;
}

/** The share of a cone that snow caps, the most in px, and the narrowest that counts. */
const CAPPED = 0.4;
const LONGEST_CAP = 60;
const NARROWEST_CONE = 12;

/** `inked` is in paint order. Snow goes to the `chosen` parts, if there are any. */
export function giveShapes(inked: InkedPart[], frame: Box, chosen?: Part[]): void {
  const roles = rolesOf(inked, frame);
  for (const [i, { part }] of indexed(inked)) part.holdsSnow = chosen ? chosen.includes(part) : roles[i] === 'thing';
  // Whatever is behind all the snow has none to hide.
  const first = inked.findIndex(({ part }) => part.holdsSnow);
  const solids = inked.filter(({ part }, i) => part.holdsSnow || (i > first && roles[i] !== 'tint'));
  const isScene = roles.includes('backdrop') && !inked[roles.indexOf('backdrop')].part.holdsSnow;

  const standing: InkedPart[] = [];
  for (const [i, one] of indexed(solids)) {
    const { part, ink } = one;
    // A line that is drawn around a fill is one solid with it, and no hollow ring.
    const fill = i > 0 && isOutlineOf(ink, solids[i - 1].ink) ? solids[i - 1].ink : undefined;
    const lines = [...ink.shape.lines, ...(fill?.shape.lines ?? [])];
    part.shape = filled(isScene ? lines.map((line) => pastTop(line, frame)) : lines);
    if (isCone(fill ?? ink)) part.drape = Math.min(CAPPED * ink.box.height, LONGEST_CAP);
    // What lies under the crest of a hill is no inlay of it.
    const hosts = standing.filter((other) => other.part.holdsSnow && !spans(other.ink, frame) && other.ink !== fill);
    part.host = hosts.find((host) => isInlay(ink, host.ink))?.part;
    if (!part.host) standing.push(one);
  }
  for (const [i, { part, ink }] of indexed(standing)) {
    part.covers = coversOf(ink, standing.slice(i + 1))?.map((cover) => cover.part);
  }
}

/** Where the top of the frame has cut a part off, it runs on to a point that is too steep for snow. */
function pastTop(ring: Line, { y: top }: Box): Line {
  const line = [];
  for (let from = ring.length - 2, to = 0; to < ring.length; from = to, to += 2) {
    const isCut = Math.max(ring[from + 1], ring[to + 1]) < top + 1;
    if (isCut) line.push((ring[from] + ring[to]) / 2, top - STEEP * Math.min(Math.abs(ring[to] - ring[from]), 2000));
    line.push(ring[to], ring[to + 1]);
  }
  return line;
}

/** Whether a part is a plain fir or a spire: stout, and all along its top too steep for a pile. */
function isCone({ box, fill, tops }: Ink): boolean {
  const line = [...tops].sort(([a], [b]) => a - b);
  const steep = line.filter(([x, y], i) => i >= 4 && Math.abs(y - line[i - 4][1]) > STEEP * (x - line[i - 4][0]));
  const isPointed = tops[0][0] > box.x + 0.2 * box.width && tops[0][0] < box.x + 0.8 * box.width;
  return isPointed && fill > 0.3 && box.width > NARROWEST_CONE && steep.length > 0.8 * (line.length - 4);
}
