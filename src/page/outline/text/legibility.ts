/** The least font size that carries snow, by the least weight. On thinner strokes a pile eats the letter, like rust. */
const SMALLEST = [
  { weight: 600, size: 20 },
  { weight: 400, size: 30 },
  { weight: 0, size: 40 },
];

const smallestFor = ({ fontWeight }: CSSStyleDeclaration) =>
  SMALLEST.find(({ weight }) => +fontWeight >= weight)?.size ?? 0;

/** `scale` is what transforms do to it. Text that is shrunk is most often on its way in, so only growth counts. */
export function carriesSnow(style: CSSStyleDeclaration, scale = 1): boolean {
  return parseFloat(style.fontSize) * Math.max(1, scale) >= smallestFor(style);
}
