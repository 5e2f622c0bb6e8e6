import type { Surface } from '../index.ts';
import { silhouette } from '../page.ts';
import type { Context } from './art/brush.ts';
import { fitType, LEADING, paintLettering, setType, stencil } from './art/lettering.ts';
import type { Box } from './fit.ts';
import type { Stage } from './scene.ts';
import type { Sketch } from './share/code.ts';
import { sketchLettering } from './share/lettering.ts';

interface Line {
  text: string;
  size: number;
  x: number;
  y: number;
  /** The size at which its outline was traced. */
  tracedSize: number;
  /** Null for a line that draws nothing. */
  surface: Promise<Surface | null>;
}

/** An outline still fits its letters when it is scaled by up to this factor, either way. */
const MOST_STRETCH = 2;
const BLANK = /^[\s\p{C}\p{Default_Ignorable_Code_Point}]*$/u;

/** Small type would be buried at the full depth. */
const optionsFor = (size: number) => (size < 110 ? { maxDepth: Math.max(size / 5.5, 2) } : {});

/** Words that collect snow, one surface a line. A line that an edit leaves alone keeps its snow. */
export class Inscription {
  private readonly stage: Stage;
  private lines: Line[] = [];
  private box: Box = { x: 0, y: 0, width: 1, height: 1 };
  private setFor = '';

  constructor(stage: Stage) {
    this.stage = stage;
  }

  /** The same words in a window of the same width only move and scale, so opening the controls costs no snow. */
  set(text: string, box: Box): void {
    const setFor = `${this.stage.element.clientWidth} ${text}`;
    const isMove = setFor === this.setFor;
    const { size, lines } = isMove
      ? fitType(
          this.lines.map((line) => line.text),
          box,
        )
      : setType(text, box);
    const stretches = ({ tracedSize }: Line) => isMove || Math.max(size / tracedSize, tracedSize / size) < MOST_STRETCH;
    this.setFor = setFor;
    this.box = box;
    const spare = new Set(this.lines);
    const x = box.x + box.width / 2;
    const top = box.y + (box.height - lines.length * size * LEADING) / 2;

    this.lines = lines.map((text, row) => {
      const y = top + (row + 0.78) * size * LEADING;
      const same = [...spare].find((line) => line.text === text && stretches(line));
      if (same) spare.delete(same);
      const { surface, tracedSize } = same ?? { surface: this.trace(text, size), tracedSize: size };
      surface.then((placed) => placed?.setTransform([size / tracedSize, 0, 0, size / tracedSize, x, y]));
      return { text, size, x, y, tracedSize, surface };
    });
    for (const { surface } of spare) surface.then((placed) => placed?.remove());
  }

  paint(context: Context): void {
    for (const { text, size, x, y } of this.lines) paintLettering(context, text, size, x, y);
  }

  sketch(): Sketch {
    const lines = this.lines.filter(({ text }) => !BLANK.test(text));
    const size = lines[0]?.size ?? 1;
    return sketchLettering(lines, size, this.box, optionsFor(size));
  }

  private async trace(text: string, size: number): Promise<Surface | null> {
    const { snow, signal } = this.stage;
    const { canvas, box } = stencil(text, size);
    const shape = await silhouette(canvas, box).catch(() => null);
    return shape && !signal.aborted ? snow.add(shape, optionsFor(size)) : null;
  }
}
