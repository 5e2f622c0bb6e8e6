import { clamp } from '../../base/numbers.ts';
import type { Point } from '../../index.ts';
import type { Context } from '../art/brush.ts';
import { make, setText } from '../dom.ts';
import { unfit } from '../fit.ts';
import type { Stage } from '../scene.ts';
import type { Panel } from './panel.ts';

const ARROWS: Record<string, Point> = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const KEY_STEP = 6;

/** A flake that mouse, finger or arrow keys move about a panel. */
export class Probe {
  /** In the panel's frame. */
  point: Point;
  private readonly panel: Panel;
  private readonly handle = make('button', { type: 'button', className: 'handle' });
  private readonly reading = make('output', { className: 'unseen' });

  constructor(stage: Stage, panel: Panel, name: string, point: Point) {
    const { handle } = this;
    this.panel = panel;
    this.point = point;
    const moveTo = (x: number, y: number) => {
      this.moveTo(x, y);
      stage.repaint();
    };
    handle.ariaLabel = `${name}. Arrow keys move it.`;
    handle.onpointerdown = ({ pointerId }) => handle.setPointerCapture(pointerId);
    handle.onpointermove = ({ pointerId, clientX, clientY }) => {
      if (handle.hasPointerCapture(pointerId)) moveTo(clientX, clientY);
    };
    handle.onkeydown = (event) => {
      const step = ARROWS[event.key];
      if (!step) return;
      event.preventDefault();
      const [x, y] = panel.toWindow(this.point);
      moveTo(x + KEY_STEP * step[0], y + KEY_STEP * step[1]);
    };
    stage.props.append(handle, this.reading);
  }

  /** Follows the panel after it has been laid out. */
  layOut(): void {
    this.handle.hidden = this.panel.box.x < 0;
    this.moveTo(...this.panel.toWindow(this.point));
  }

  /** Captions the panel, and tells a screen reader the same. */
  report(context: Context, first: string, second: string): void {
    this.panel.caption(context, first, second);
    setText(this.reading, `${first} ${second}`);
  }

  private moveTo(x: number, y: number): void {
    const { inner, matrix } = this.panel;
    const left = clamp(x, inner.x + 8, inner.x + inner.width - 8);
    const top = clamp(y, inner.y + 8, inner.y + inner.height - 8);
    this.point = unfit(matrix, [left, top]);
    Object.assign(this.handle.style, { left: `${left}px`, top: `${top}px` });
  }
}
