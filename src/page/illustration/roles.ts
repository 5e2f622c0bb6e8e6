// Tells the things in a drawing from its sky, its light and its shade.
import { contains, inflate, rectangleOf } from '../../geometry/rectangles.ts';
import type { Box } from '../../geometry/shape.ts';
import type { Ink } from './ink.ts';
import { namesOf } from './names.ts';
import { enters } from './overlaps.ts';
import type { Piece } from './pieces.ts';

/** A thing holds snow and hides it. The backdrop and what is bare only hide it, and a tint does neither. */
export type Role = 'thing' | 'backdrop' | 'bare' | 'tint';

export interface Inked {
  readonly piece: Piece;
  readonly ink: Ink;
}

/** A part that has less than this share of the drawing's highest alpha is a tint. A dark one is a shadow sooner. */
const SEE_THROUGH = 0.55;
const DARK_SEE_THROUGH = 0.75;
/** In px: a smaller part is a speck. */
const SMALLEST = 3;
/** The share of the frame by which a backdrop may fall short of it. */
const SLACK = 0.03;

const LIGHT_OR_SHADE = /\b(shadow|glow)s?\b/;
const IN_THE_SKY = /\b(sky|sun|moon|stars|clouds?|smoke|aurora)$/;
/** These may also be on a tree or on the ground. */
const MAYBE_IN_THE_SKY = /\b(star|background|backdrop|bg)$/;

/** For parts in paint order. */
export function rolesOf(parts: Inked[], frame: Box): Role[] {
  const elements = parts.map(({ piece }) => piece.elements[0]);
  const isNamed = ({ piece }: Inked, words: RegExp) =>
    namesOf(piece.elements[0], elements).some((name) => words.test(name));
  const strongest = Math.max(...parts.map(({ ink }) => ink.opacity));
  const solids = parts.filter(({ piece, ink }) => !piece.blend && !isTint(ink, strongest));
  const backdrop = backdropAmong(solids, frame);
  const others = solids.filter((part) => !backdrop.includes(part));
  const afloat = others.filter(
    (part) => (isPaleDisc(part.ink) || isNamed(part, MAYBE_IN_THE_SKY)) && isAfloat(part, others, frame),
  );
  // Without a sky, a cloud or a sun is a logo.
  const isInSky = (part: Inked) =>
    backdrop.length > 0 && (isNamed(part, IN_THE_SKY) || afloat.some((body) => isWithin(part, body)));
  const things = others.filter((part) => !isInSky(part) && !isNamed(part, LIGHT_OR_SHADE));

  // Whatever a drawing is made of, some of it gets snow.
  const holders = [things, others, solids].find((some) => some.length > 0) ?? parts;
  return parts.map((part) => {
    if (holders.includes(part)) return 'thing';
    if (backdrop.includes(part)) return 'backdrop';
    return solids.includes(part) ? 'bare' : 'tint';
  });
}

function isTint({ opacity, color, isSoft, box }: Ink, strongest: number): boolean {
  const least = Math.max(...color) < 0.25 ? DARK_SEE_THROUGH : SEE_THROUGH;
  return isSoft || opacity < least * strongest || Math.max(box.width, box.height) < SMALLEST;
}

export const spans = ({ box }: Ink, frame: Box) => box.width > (1 - 2 * SLACK) * frame.width;

/** Boxes from side to side that hang from the top of the frame, and any level bands of sky that follow. */
function backdropAmong(solids: Inked[], frame: Box): Inked[] {
  let isSkySoFar = true;
  return solids.filter(({ ink }, i) => {
    const [top, height] = [(ink.box.y - frame.y) / frame.height, ink.box.height / frame.height];
    const hangs = top < SLACK && ink.fill > 0.9 && height > (isSkySoFar ? 0.25 : 1 - 2 * SLACK);
    const isBand = isSkySoFar && i > 0 && ink.fill > 0.98 && top < 0.5 && height > 0.1 && top + height < 1 - SLACK;
    const isSky = spans(ink, frame) && (hangs || isBand);
    isSkySoFar &&= isSky;
    return isSky;
  });
}

function isPaleDisc({ box, fill, color }: Ink): boolean {
  return Math.abs(box.width / box.height - 1) < 0.1 && Math.abs(fill - Math.PI / 4) < 0.07 && Math.min(...color) > 0.55;
}

/** Whether it is high up, and touches nothing but its own marks. */
function isAfloat(part: Inked, others: Inked[], frame: Box): boolean {
  const around = inflate(rectangleOf(part.ink.box), 1);
  const isApart = (other: Inked) => !enters(other.ink, around) || isWithin(other, part);
  return around[3] < frame.y + frame.height / 2 && others.every(isApart);
}

const isWithin = (inner: Inked, outer: Inked) =>
  contains(inflate(rectangleOf(outer.ink.box), 1), rectangleOf(inner.ink.box));
