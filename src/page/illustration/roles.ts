// Tells the things in a drawing from its sky, its light and its shade.
import { native } from '../../base/native.ts';
import { STEEP } from '../../core/index.ts';
import { contains, inflate, overlap, rectangleOf } from '../../geometry/rectangles.ts';
import type { Box } from '../../geometry/shape.ts';
import type { Ink } from './ink.ts';
import type { Piece } from './pieces.ts';

/** A thing holds snow and hides it, the sky only hides it, and a tint does neither. */
export type Role = 'thing' | 'sky' | 'tint';

export interface Inked {
  readonly piece: Piece;
  readonly ink: Ink;
}

/** A part that has less than this share of the drawing's highest alpha only tints what is under it. */
const SEE_THROUGH = 0.65;
/** In px: a smaller part is a speck. */
const SMALLEST = 3;
const NARROWEST_CONE = 12;
/** The share of the frame by which a backdrop may fall short of it. */
const SLACK = 0.03;

/** Where each editor keeps the name of a layer. */
const NAMES = ['id', 'data-name', 'inkscape:label'];
const LIGHT_OR_SHADE = /\b(shadow|glow)s?\b/;
const IN_THE_SKY = /\b(sun|moon|stars|clouds?|smoke|aurora)$/;

/** For parts in paint order. */
export function rolesOf(parts: Inked[], frame: Box): Role[] {
  const strongest = Math.max(...parts.map(({ ink }) => ink.opacity));
  const isClear = ({ piece, ink: { opacity, isSoft, box } }: Inked) =>
    !!piece.blend || isSoft || opacity < SEE_THROUGH * strongest || Math.max(box.width, box.height) < SMALLEST;
  const isNamed = (part: Inked, words: RegExp) => namesOf(part, parts).some((name) => words.test(name));
  const solids = parts.filter((part) => !isClear(part) && !isNamed(part, LIGHT_OR_SHADE));
  const backdrop = backdropAmong(solids, frame);
  const others = solids.filter((part) => !backdrop.includes(part));
  const moons = others.filter((part) => isMoon(part, others, frame));
  // Without a sky, a cloud or a sun is a logo.
  const isInSky = (part: Inked) =>
    backdrop.length > 0 && (isNamed(part, IN_THE_SKY) || moons.some((moon) => isWithin(part, moon)));
  const things = others.filter((part) => !isInSky(part));

  // Whatever a drawing is made of, some of it gets snow.
  const holders = [things, others, solids].find((some) => some.length > 0) ?? parts;
  return parts.map((part) => (holders.includes(part) ? 'thing' : solids.includes(part) ? 'sky' : 'tint'));
}

/** Boxes from side to side that hang from the top of the frame, and any bands of sky that follow. */
function backdropAmong(solids: Inked[], frame: Box): Inked[] {
  let isSkySoFar = true;
  return solids.filter(({ ink: { box, fill } }, i) => {
    const [top, height] = [(box.y - frame.y) / frame.height, box.height / frame.height];
    const spans = box.width > (1 - 2 * SLACK) * frame.width && fill > 0.9;
    const isBand = isSkySoFar && i > 0 && top < 0.5 && height > 0.1 && top + height < 1 - SLACK;
    const isSky = spans && (isBand || (top < SLACK && height > (isSkySoFar ? 0.25 : 1 - 2 * SLACK)));
    isSkySoFar &&= isSky;
    return isSky;
  });
}

/** A pale disc, high up, that touches nothing but its own marks. */
function isMoon(part: Inked, others: Inked[], frame: Box): boolean {
  const { box, fill, paleness } = part.ink;
  const isDisc = Math.abs(box.width / box.height - 1) < 0.1 && Math.abs(fill - Math.PI / 4) < 0.07;
  if (!isDisc || paleness < 0.55 || box.y + box.height > frame.y + 0.5 * frame.height) return false;
  const around = inflate(rectangleOf(box), 1);
  return others.every((other) => !overlap(around, rectangleOf(other.ink.box)) || isWithin(other, part));
}

/** Whether a part is a plain fir or a spire: stout, and all along its top too steep for a pile. */
export function isCone({ box, fill, tops }: Ink): boolean {
  const line = [...tops].sort(([a], [b]) => a - b);
  const steep = line.filter(([x, y], i) => i >= 4 && Math.abs(y - line[i - 4][1]) > STEEP * (x - line[i - 4][0]));
  const isPointed = tops[0][0] > box.x + 0.2 * box.width && tops[0][0] < box.x + 0.8 * box.width;
  return isPointed && fill > 0.3 && box.width > NARROWEST_CONE && steep.length > 0.8 * (line.length - 4);
}

const isWithin = (inner: Inked, outer: Inked) =>
  contains(inflate(rectangleOf(outer.ink.box), 1), rectangleOf(inner.ink.box));

/** Its own and its groups', as plain words. That of a group around everything is the title of the drawing. */
function namesOf({ piece }: Inked, all: Inked[]): string[] {
  const ends = [all[0], all[all.length - 1]].map((part) => part.piece.elements[0]);
  const holdsAll = (group: Element) => ends.every((end) => native(group).contains(end));
  const names = [];
  for (let at: Element | null = piece.elements[0]; at && !holdsAll(at); at = native(at).parentElement) {
    for (const attribute of NAMES) names.push(native(at).getAttribute(attribute) ?? '');
  }
  return names.map((name) =>
    name
      .replace(/([a-z])([A-Z])/g, '$1 $2')
      .toLowerCase()
      .replace(/([^a-z]|copy)+/g, ' ')
      .trim(),
  );
}
