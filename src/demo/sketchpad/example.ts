import { pointsOf } from '../fit.ts';
import type { Stroke } from '../share/drawing.ts';

const stroke = (closed: boolean, line: number[]): Stroke => ({ closed, points: pointsOf(line) });

/** A stocking and a heart hung from a garland, so that the page is not blank. */
export const EXAMPLE: Stroke[] = [
  stroke(false, [-440, -330, -240, -230, 0, -196, 240, -230, 440, -330]),
  stroke(true, [-270, -110, -130, -110, -126, 90, -160, 160, -300, 236, -366, 222, -384, 166, -350, 122, -272, 70]),
  stroke(true, [210, -30, 262, -92, 340, -92, 388, -20, 350, 84, 210, 220, 70, 84, 32, -20, 80, -92, 158, -92]),
  stroke(false, [-200, -220, -200, -112]),
  stroke(false, [210, -222, 210, -34]),
];
