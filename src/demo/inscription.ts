import type { Shape, Surface } from '../index.ts';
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
  readonly outline: Outline;
}

interface Outline {
  /** The size at which it was traced. */
  readonly size: number;
  /** It has none until the tracing is done, nor if its line draws nothing. */
  surface?: Surface;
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
  set(text: string, box: Box, { wraps = true } = {}): void {
    const setFor = `${this.stage.element.clientWidth} ${text}`;
    const isMove = setFor === this.setFor;
    const { size, lines } = wraps ? setType(text, box) : fitType([text], box);
    const stretches = ({ outline }: Line) =>
      isMove || Math.max(size / outline.size, outline.size / size) < MOST_STRETCH;
    this.setFor = setFor;
    this.box = box;
    const spare = new Set(this.lines);
    const x = box.x + box.width / 2;
    const top = box.y + (box.height - lines.length * size * LEADING) / 2;

    this.lines = lines.map((text, row) => {
      const y = top + (row + 0.78) * size * LEADING;
      const same = [...spare].find((line) => line.text === text && stretches(line));
      if (same) spare.delete(same);
      return { text, size, x, y, outline: same?.outline ?? this.trace(text, size) };
    });
    for (const { outline } of spare) outline.surface?.remove();
    this.lines.forEach(place);
  }

  paint(context: Context): void {
    for (const { text, size, x, y } of this.lines) paintLettering(context, text, size, x, y);
  }

  sketch(): Sketch {
    const lines = this.lines.filter(({ text }) => !BLANK.test(text));
    const size = lines[0]?.size ?? 1;
    return sketchLettering(lines, size, this.box, optionsFor(size));
  }

  private trace(text: string, size: number): Outline {
    const { snow, signal } = this.stage;
    const { canvas, box } = stencil(text, size);
    const outline: Outline = { size };
    const add = (shape: Shape) => {
      const line = this.lines.find((line) => line.outline === outline);
      if (!line || signal.aborted) return;
      outline.surface = snow.add(shape, optionsFor(size));
      place(line);
    };
    silhouette(canvas, box).then(add, () => {});
    return outline;
  }
}

function place({ size, x, y, outline }: Line): void {
  outline.surface?.setTransform([size / outline.size, 0, 0, size / outline.size, x, y]);
}
