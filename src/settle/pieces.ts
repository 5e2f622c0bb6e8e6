import type { Spans } from './spans.ts';

const known = new WeakMap<Spans, Int32Array>();

/** For each span, a number that it shares with all the spans of the same solid piece, and with no others. */
export function piecesOf(spans: Spans): Int32Array {
  const pieces = known.get(spans) ?? label(spans);
  known.set(spans, pieces);
  return pieces;
}

/** Union-find over the spans that overlap in neighbouring columns. */
function label({ first, top, bottom, width }: Spans): Int32Array {
  const parent = Int32Array.from(top, (_, span) => span);
  function rootOf(span: number): number {
    for (; parent[span] !== span; span = parent[span]) parent[span] = parent[parent[span]];
    return span;
  }
  for (let column = 1; column < width; column++) {
    for (let left = first[column - 1], right = first[column]; left < first[column] && right < first[column + 1]; ) {
      if (top[left] <= bottom[right] && top[right] <= bottom[left]) parent[rootOf(right)] = rootOf(left);
      if (bottom[left] < bottom[right]) left++;
      else right++;
    }
  }
  return parent.map((_, span) => rootOf(span));
}
