import { type Shape, toPath2D } from '../../index.ts';
import { type Context, linear, seeded } from '../art/brush.ts';
import { GOLD, paintTinsel } from '../art/tinsel.ts';
import type { Stroke } from '../share/drawing.ts';
import { toCubics } from './strokes.ts';

const TINSELS = [
  GOLD,
  ['#08332c', '#125a40', '#1f8a55', '#48b873', '#b4f0c0'],
  ['#4a0c1c', '#8c1530', '#cf2a44', '#f2606a', '#ffc9c4'],
];
const FILLS = [
  ['#ffd35e', '#e0832a'],
  ['#3fc08c', '#12695a'],
  ['#f45b66', '#a81a3a'],
  ['#6fa2ff', '#3a4fc0'],
];

export const colorOf = ({ closed }: Stroke, index: number) =>
  closed ? FILLS[index % FILLS.length][0] : TINSELS[index % TINSELS.length][3];

/** An open stroke is tinsel, and a closed one a cut-out with a stitched hem. */
export function paintStroke(context: Context, stroke: Stroke, shape: Shape, index: number): void {
  if (!stroke.closed) {
    const tinsel = { colors: TINSELS[index % TINSELS.length], fuzz: 16, density: 6, comb: 0 };
    paintTinsel(context, toCubics(stroke), tinsel, seeded(index));
    return;
  }
  const heights = stroke.points.map(([, y]) => y);
  const [light, shade] = FILLS[index % FILLS.length];
  const outline = toPath2D(shape);
  const fill = linear(
    context,
    [0, Math.min(...heights)],
    [0, Math.max(...heights) + 1],
    [
      [0, light],
      [1, shade],
    ],
  );
  context.save();
  context.fillStyle = fill;
  context.fill(outline);
  context.clip(outline);
  context.lineCap = 'butt';
  context.setLineDash([4, 18]);
  context.strokeStyle = '#fff4dc';
  context.lineWidth = 26;
  context.stroke(outline);
  context.restore();
}
