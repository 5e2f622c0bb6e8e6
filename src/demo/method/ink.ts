import type { Point } from '../../index.ts';
import { type Context, disc, fillPolygon, strokeLine } from '../art/brush.ts';

export const INK = {
  text: '#eef3ff',
  faint: '#aebde2',
  gold: '#ffd166',
  green: '#3ecf8e',
  blue: '#6cc4ff',
  pink: '#ff7eb0',
};
export const SANS = 'system-ui, "Liberation Sans", sans-serif';

export function dashed(context: Context, points: readonly Point[], color: string, width: number): void {
  context.setLineDash([3, 6]);
  strokeLine(context, points, color, width);
  context.setLineDash([]);
}

export function arrow(context: Context, from: Point, to: Point, color: string): void {
  const length = Math.hypot(to[0] - from[0], to[1] - from[1]);
  if (length < 1) return;
  const head = Math.min(10, length);
  const [x, y] = [((to[0] - from[0]) * head) / length, ((to[1] - from[1]) * head) / length];
  const neck: Point = [to[0] - x, to[1] - y];
  strokeLine(context, [from, neck], color, 2.4);
  fillPolygon(context, [to, [neck[0] - y / 2, neck[1] + x / 2], [neck[0] + y / 2, neck[1] - x / 2]], color);
}

export function label(context: Context, text: string, [x, y]: Point, color: string): void {
  context.font = `bold 14px ${SANS}`;
  context.textAlign = 'center';
  context.textBaseline = 'middle';
  context.lineJoin = 'round';
  context.lineWidth = 4;
  context.strokeStyle = '#0d1840';
  context.strokeText(text, x, y);
  context.fillStyle = color;
  context.fillText(text, x, y);
}

/** The flake that the visitor drags, in a ring that invites it. */
export function flake(context: Context, [x, y]: Point, color: string): void {
  disc(context, [x, y], 15, '#ffffff26');
  for (let arm = 0; arm < 3; arm++) {
    const [dx, dy] = [9 * Math.sin((arm * Math.PI) / 3), 9 * Math.cos((arm * Math.PI) / 3)];
    const ends: Point[] = [
      [x - dx, y - dy],
      [x + dx, y + dy],
    ];
    strokeLine(context, ends, color, 2.4);
  }
}
