import { button, make } from '../dom.ts';
import { type Box, inset } from '../fit.ts';
import type { Stage } from '../scene.ts';

/** A panel's place, as left, top, right and bottom in shares of the area. */
type Place = readonly number[];

const WIDE: Place[] = [
  [0, 0, 0.3, 0.56],
  [0.3, 0, 0.6, 0.56],
  [0, 0.56, 0.3, 1],
  [0.3, 0.56, 0.6, 1],
  [0.6, 0, 1, 1],
];
const TALL: Place[] = [
  [0, 0, 0.5, 0.33],
  [0.5, 0, 1, 0.33],
  [0, 0.33, 0.5, 0.6],
  [0.5, 0.33, 1, 0.6],
  [0, 0.6, 1, 1],
];
const LOW: Place[] = [0, 1, 2, 3, 4].map((i) => [i / 5, 0, (i + 1) / 5, 1]);

const NAMES = ['Ray casting', 'Projection', 'Chord', 'Wire', 'Bend'];
const TABS_HEIGHT = 40;
/** Less than this leaves a figure too small to read or to drag in. */
const SMALLEST = { width: 180, height: 145 };

function boxesOf(places: Place[], { x, y, width, height }: Box): Box[] {
  return places.map(([left, top, right, bottom]) => {
    const cell = {
      x: x + left * width,
      y: y + top * height,
      width: (right - left) * width,
      height: (bottom - top) * height,
    };
    return inset(cell, width > 700 ? 6 : 3);
  });
}

/** Places the five panels: all at once or, where that would cramp them, one at a time under a row of tabs. */
export class Pages {
  private readonly row = make('div', { className: 'pages', role: 'group', ariaLabel: 'Diagrams' });
  private readonly tabs: HTMLButtonElement[];
  private open = 0;

  constructor(stage: Stage) {
    this.tabs = NAMES.map((name, page) =>
      button(name, () => {
        this.open = page;
        stage.layOut();
      }),
    );
    this.row.append(...this.tabs);
    stage.props.append(this.row);
  }

  /** A panel that is not shown is far to the left, where it keeps its snow. */
  arrange(area: Box): Box[] {
    const { x, y, width, height } = area;
    const all = boxesOf(width > 2.8 * height ? LOW : width > height ? WIDE : TALL, area);
    this.row.hidden = all.every((box) => box.width >= SMALLEST.width && box.height >= SMALLEST.height);
    if (this.row.hidden) return all;

    Object.assign(this.row.style, { left: `${x}px`, top: `${y}px`, width: `${width}px` });
    for (const [page, tab] of this.tabs.entries()) tab.ariaPressed = `${page === this.open}`;
    const box = { x, y: y + TABS_HEIGHT, width, height: height - TABS_HEIGHT };
    return NAMES.map((_, page) => (page === this.open ? box : { ...box, x: -2 * (page + 1) * width }));
  }
}
