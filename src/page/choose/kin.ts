// Things of one kind and rank get snow together or not at all: the avatars of a row, the cards of a grid.

import { native } from '../../base/native.ts';
import { flatParent, PRESSABLE, tagOf } from '../dom/tree.ts';
import { isPicture } from '../outline/picture.ts';
import type { Appearance } from './appearance.ts';
import { type Choice, CLEARANCE, SHALLOWEST } from './choice.ts';

/** Kin have the same tags for this many generations, under one ancestor. */
const GENERATIONS = 3;
/** Their sizes differ by less than this share. */
const LIKENESS = 0.2;
/** A longer run of one kind is judged by its nearest members. */
const MOST_COMPARED = 60;
const CURRENT = '[aria-current]:not([aria-current=false]),[aria-selected=true]';

export class Kinship {
  private readonly families = new Map<Element, Map<string, Appearance[]>>();
  private readonly places = new Map<Element, { family: Appearance[]; index: number }>();

  add(appearance: Appearance): void {
    let [ancestor, tags] = [appearance.element, ''];
    for (let i = 0; i < GENERATIONS && flatParent(ancestor); i++) {
      tags += ` ${tagOf(ancestor)}`;
      ancestor = flatParent(ancestor) as Element;
    }
    const byTags = this.families.get(ancestor) ?? new Map<string, Appearance[]>();
    const family = byTags.get(tags) ?? [];
    this.families.set(ancestor, byTags.set(tags, family));
    this.places.set(appearance.element, { family, index: family.push(appearance) - 1 });
  }

  /** Itself among them. */
  of(element: Element): Appearance[] {
    const { family, index } = this.places.get(element) ?? { family: [], index: 0 };
    const first = Math.max(0, index - MOST_COMPARED / 2);
    return family.slice(first, first + MOST_COMPARED).filter((other) => areAlike(family[index], other));
  }
}

export const isNear = (a: number, b: number) => Math.abs(a - b) <= LIKENESS * Math.max(a, b);
export const areLevel = ({ rectangle: one }: Appearance, { rectangle: other }: Appearance) =>
  one[1] < other[3] && other[1] < one[3];
const isPlaced = ({ style }: Appearance) => /absolute|fixed/.test(style.position);

/** A link is as wide as its words, and the cards of a row are as tall as theirs. */
function areAlike(one: Appearance, other: Appearance): boolean {
  if (isPlaced(one) !== isPlaced(other)) return false;
  const isAsWide = isNear(one.width, other.width);
  if (isNear(one.height, other.height)) return isAsWide || native(one.element).matches(PRESSABLE);
  return isAsWide && Math.abs(one.rectangle[1] - other.rectangle[1]) < 1;
}

/** What gets snow on this candidate's account. If half of its kin have a claim, all that can show any do, and otherwise none. */
export function withKin(element: Element, family: Appearance[], candidates: Map<Element, Choice>): [Element, Choice][] {
  const choice = candidates.get(element) as Choice;
  const hasClaim = (one: { element: Element }) => (candidates.get(one.element)?.headroom ?? 0) >= SHALLOWEST;
  if (!hasClaim({ element })) return [];
  const solid = family.filter((one) => one.isBox || isPicture(one.element));
  // Of a stack only the top has a claim, and the rest do not count against it.
  const peers = solid.filter((one) => hasClaim(one) || !solid.some((upper) => restsOn(upper, one)));
  const isTab = choice.role === 'button' && solid.length === 1 && isCurrentOf(family, element);
  const claims = peers.filter(hasClaim).length;
  if (isTab || 2 * claims < peers.length) return [];
  // What has no role of its own joins only its neighbours. Further off, a box of links is a menu.
  const self = family.find((one) => one.element === element);
  const joiners = peers
    .filter((one) => !hasClaim(one) && (candidates.has(one.element) || (self && areNeighbours(self, one))))
    .map(({ element: one }): [Element, Choice] => {
      const headroom = candidates.has(one) ? SHALLOWEST : choice.headroom;
      return [one, { ...choice, headroom }];
    });
  return [[element, choice], ...joiners];
}

/** The one filled link of a row is its current tab if it says so or stands inside it. At an end it is a call to action. */
function isCurrentOf(links: Appearance[], element: Element): boolean {
  const index = links.findIndex((link) => link.element === element);
  return (index > 0 && index < links.length - 1) || (links.length > 1 && native(element).matches(CURRENT));
}

function areNeighbours(one: Appearance, other: Appearance): boolean {
  return areLevel(one, other) || flatParent(one.element) === flatParent(other.element);
}

function restsOn({ rectangle: upper }: Appearance, { rectangle: lower }: Appearance): boolean {
  const touches = Math.abs(lower[1] - upper[3]) < CLEARANCE + SHALLOWEST;
  return touches && upper[1] < lower[1] && upper[0] < lower[2] && lower[0] < upper[2];
}
