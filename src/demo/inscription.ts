import type { Surface } from '../index.ts';
import { silhouette } from '../page.ts';
import type { Context } from './art/brush.ts';
import { LEADING, paintLettering, setType, stencil } from './art/lettering.ts';
import type { Box } from './fit.ts';
import type { Stage } from './scene.ts';
import { literal, type Sketch } from './share/code.ts';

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

export const FRAME = { x: 0, y: 0, width: 1200, height: 400 };

/** Words, for copied code. */
export function sketchOf(text: string): Sketch {
  return {
    frame: FRAME,
    setup: [
      `const text = ${literal(text)};`,
      "const lettering = Object.assign(document.createElement('canvas'), { width: 1200, height: 400 });",
      "const pen = lettering.getContext('2d');",
      "pen.font = 'bold 100px Georgia, serif';",
      "pen.font = 'bold ' + Math.min(110000 / pen.measureText(text).width, 240) + 'px Georgia, serif';",
      "pen.textAlign = 'center';",
      'pen.fillText(text, 600, 270);\n',
    ],
    figures: [{ code: 'await silhouette(lettering, frame)', color: '#ffc955' }],
  };
}

/** Words that collect snow, one surface a line. A line that an edit leaves alone keeps its snow. */
export class Inscription {
  private readonly stage: Stage;
  private lines: Line[] = [];

  constructor(stage: Stage) {
    this.stage = stage;
  }

  get isBlank(): boolean {
    return this.lines.every(({ text }) => /^[\s\p{C}\p{Default_Ignorable_Code_Point}]*$/u.test(text));
  }

  set(text: string, box: Box): void {
    const { size, lines } = setType(text, box);
    const spare = new Set(this.lines);
    const x = box.x + box.width / 2;
    const top = box.y + (box.height - lines.length * size * LEADING) / 2;

    this.lines = lines.map((text, row) => {
      const y = top + (row + 0.78) * size * LEADING;
      const same = [...spare].find(
        (line) => line.text === text && Math.max(size / line.tracedSize, line.tracedSize / size) < MOST_STRETCH,
      );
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

  private async trace(text: string, size: number): Promise<Surface | null> {
    const { snow, signal } = this.stage;
    const { canvas, box } = stencil(text, size);
    const shape = await silhouette(canvas, box).catch(() => null);
    // Small type would be buried at the full depth.
    const options = size < 110 ? { maxDepth: Math.max(size / 5.5, 2) } : {};
    return shape && !signal.aborted ? snow.add(shape, options) : null;
  }
}
