import { labelled, make } from '../dom.ts';
import type { Knob } from './knobs.ts';

export type Values = Record<string, number[]>;

const PARTS = 'xyzw';

/** A slider for each number of each uniform. */
export class Sliders {
  readonly element = make('div', { className: 'sliders' });
  values: Values;
  private knobs: Knob[] = [];
  private readonly onInput: () => void;

  constructor(values: Values, onInput: () => void) {
    this.values = values;
    this.onInput = onInput;
  }

  /** A value is kept, unless the code now gives its uniform another start or length. */
  show(knobs: Knob[]): void {
    if (knobs.length > 0 && JSON.stringify(knobs) === JSON.stringify(this.knobs)) return;
    const valueFor = ({ name, start }: Knob) => {
      const before = this.knobs.find((knob) => knob.name === name)?.start ?? start;
      const isKept =
        `${before}` === `${start}` && Object.hasOwn(this.values, name) && this.values[name].length === start.length;
      return isKept ? this.values[name] : [...start];
    };
    this.values = Object.fromEntries(knobs.map((knob) => [knob.name, valueFor(knob)]));
    this.knobs = knobs;
    this.element.replaceChildren(...knobs.flatMap((knob) => knob.start.map((_, part) => this.rowOf(knob, part))));
  }

  /** The next `show` starts afresh. */
  reset(): void {
    this.values = {};
    this.knobs = [];
  }

  private rowOf({ name, start, min, max, step }: Knob, part: number): HTMLElement {
    const value = `${this.values[name][part]}`;
    const label = start.length > 1 ? `${name}.${PARTS[part]}` : name;
    const input = make('input', {
      type: 'range',
      min: `${min}`,
      max: `${max}`,
      step: `${step}`,
      value,
      ariaLabel: label,
    });
    const shown = make('span', {}, value);
    input.oninput = () => {
      this.values[name][part] = input.valueAsNumber;
      shown.textContent = input.value;
      this.onInput();
    };
    return labelled(make('code', {}, label), input, shown);
  }
}
