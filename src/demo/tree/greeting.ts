import type { Matrix } from '../../index.ts';
import type { Context } from '../art/brush.ts';
import { FAMILY } from '../art/lettering.ts';
import type { Box } from '../fit.ts';
import { Inscription } from '../inscription.ts';
import type { Stage, Viewport } from '../scene.ts';

const TITLE = 'Snow that settles';
const LINES = ['on any shape, word or logo.', 'Go on, flick a bulb.'];

/** Beside the tree in a wide window, above it in a tall one, and left out where there is no room for it. */
function placeOf({ area }: Viewport, [scale, , , , trunk, top]: Matrix): Box | null {
  const beside = Math.min(trunk - 300 * scale - 40, 760 * scale);
  if (beside > 210) {
    return { x: (trunk - 190 * scale - beside) / 2, y: top + 120 * scale, width: beside, height: beside * 0.5 };
  }
  const above = top - area.y - 56;
  const height = Math.min(above, area.width * 0.16);
  return above > 44
    ? { x: area.width * 0.06, y: area.y + (above - height) * 0.7 + 8, width: area.width * 0.88, height }
    : null;
}

/** The words on the card. */
export class Greeting {
  private readonly title: Inscription;

  constructor(stage: Stage) {
    this.title = new Inscription(stage);
  }

  layOut(context: Context, view: Viewport, frame: Matrix): void {
    const box = placeOf(view, frame);
    this.title.set(box ? TITLE : '', box ?? view.area);
    if (!box) return;
    this.title.paint(context);
    // Bold and bright, or flakes would pass for its punctuation.
    const size = Math.min(Math.max(box.width / 16, 20), box.width / 13);
    context.font = `italic bold ${size}px ${FAMILY}`;
    context.textAlign = 'center';
    for (const [row, line] of LINES.entries()) {
      context.fillStyle = row ? '#ffd983' : '#fff';
      context.fillText(line, box.x + box.width / 2, box.y + box.height + size * (0.8 + 1.25 * row));
    }
  }
}
