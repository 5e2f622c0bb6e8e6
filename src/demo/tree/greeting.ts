import { clamp } from '../../base/numbers.ts';
import type { Matrix } from '../../index.ts';
import type { Context } from '../art/brush.ts';
import { FAMILY } from '../art/lettering.ts';
import { type Box, fitInto } from '../fit.ts';
import { Inscription } from '../inscription.ts';
import type { Stage, Viewport } from '../scene.ts';
import { FRAME } from './plan.ts';

const TITLE = 'Snow that settles';
const LINES = ['on any shape, word or logo.', 'Go on, flick a bulb.'];
/** The height of the two lines under the title, in their own size. */
const LINES_HEIGHT = 2.5;
const NARROWEST_BESIDE = 170;
const GAP = 32;
/** How far the tree reaches from its trunk at the height of the words, in the plan. */
const BOUGHS = 300;

/** The title's box, whether it wraps there, and the size of the lines under it. */
interface Words {
  box: Box;
  wraps: boolean;
  size: number;
}

const fitTree = (area: Box) => fitInto(FRAME, { ...area, height: area.height - 22 }, 0.85);

interface Card {
  frame: Matrix;
  words: Words;
}

/** The window decides where the words go, so that the controls only move them. The tree gives way to them. */
export function arrangeCard({ width, height, area }: Viewport): Card {
  return width > height ? withWordsBeside(area) : withWordsAbove(area);
}

function withWordsBeside(area: Box): Card {
  const half = FRAME.width / 2;
  const widest = (FRAME.width * (area.width - NARROWEST_BESIDE - GAP)) / (half + BOUGHS);
  const [scale, , , , , top] = fitTree({ ...area, width: Math.min(area.width, widest) });
  const trunk = Math.max(area.width / 2, NARROWEST_BESIDE + GAP + BOUGHS * scale);
  const width = Math.min(trunk - BOUGHS * scale - GAP, Math.max(760 * scale, 220));
  const box = { x: (trunk - 190 * scale - width) / 2, y: top + 120 * scale, width, height: width / 2 };
  const size = Math.min(Math.max(width / 16, 20), width / 13);
  return { frame: [scale, 0, 0, scale, trunk, top], words: { box, wraps: true, size } };
}

function withWordsAbove(area: Box): Card {
  const height = Math.min(area.width * 0.16, area.height * 0.15);
  const size = clamp(height / 2.6, 14, 24);
  const band = height + LINES_HEIGHT * size + 12;
  const frame = fitTree({ ...area, y: area.y + band, height: area.height - band });
  const y = area.y + 8 + 0.7 * (frame[5] - area.y - band);
  return { frame, words: { box: { x: area.width * 0.06, y, width: area.width * 0.88, height }, wraps: false, size } };
}

/** The words on the card. */
export class Greeting {
  private readonly title: Inscription;

  constructor(stage: Stage) {
    this.title = new Inscription(stage);
  }

  layOut(context: Context, { box, wraps, size }: Words): void {
    this.title.set(TITLE, box, { wraps });
    this.title.paint(context);
    // Bold and bright, or flakes would pass for its punctuation.
    context.font = `italic bold ${size}px ${FAMILY}`;
    context.textAlign = 'center';
    // On a small card they stand before snowy firs.
    Object.assign(context, { strokeStyle: '#101d4acc', lineWidth: size / 4, lineJoin: 'round' });
    for (const [row, line] of LINES.entries()) {
      context.fillStyle = row ? '#ffd983' : '#fff';
      const [x, y] = [box.x + box.width / 2, box.y + box.height + size * (0.8 + 1.25 * row)];
      context.strokeText(line, x, y);
      context.fillText(line, x, y);
    }
  }
}
