import { native } from '../../../base/native.ts';
import { clamp } from '../../../base/numbers.ts';

/** The least font size that carries snow, by the least weight. On smaller type a pile is a mere smudge. */
const SMALLEST = [
  { weight: 600, size: 20 },
  { weight: 400, size: 30 },
  { weight: 0, size: 40 },
];

const smallestFor = ({ fontWeight }: CSSStyleDeclaration) =>
  SMALLEST.find(({ weight }) => +fontWeight >= weight)?.size ?? 0;

/** Headlines are at their full size in a view this wide, and at their smallest in one this narrow. */
const [DESKTOP, PHONE] = [900, 430];
/** The share of its size that each rank loses between the two. */
const SHRINKAGES = [
  ['h2', 0.4],
  ['h3', 0.3],
  ['h1,[role=heading]', 0.55],
] as const;
const UNRANKED = 0.25;
/** Whatever its rank, smaller text is running text. */
const SMALLEST_FONT = 18;

/** What a narrow view does to a headline's size, and so to the least that counts. */
export function shrinkageOf(element: Element): number {
  const narrowness = clamp((DESKTOP - innerWidth) / (DESKTOP - PHONE), 0, 1);
  if (narrowness === 0) return 1;
  return 1 - narrowness * (SHRINKAGES.find(([rank]) => native(element).closest(rank))?.[1] ?? UNRANKED);
}

/** `scale` is what transforms do to it. Text that is shrunk is most often on its way in, so only growth counts. */
export function carriesSnow(element: Element, style: CSSStyleDeclaration, scale = 1): boolean {
  const size = parseFloat(style.fontSize) * Math.max(1, scale);
  return size >= SMALLEST_FONT && size >= smallestFor(style) * shrinkageOf(element);
}
