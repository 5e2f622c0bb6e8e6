import type { Uniforms } from '../../base/hooks.ts';
import { labelled, make } from '../dom.ts';
import type { Knob } from './knobs.ts';

const PARTS = 'xyzw';

/** A slider for each number of each uniform. */
export class Sliders {
  readonly element = make('div', { className: 'sliders' });
  /** By name. They outlast their sliders, since a declaration comes and goes while it is edited. */
  private readonly held = new Map<string, { parts: number[]; start?: number[] }>();
  private knobs: Knob[] = [];
  private readonly onInput: (name: string) => void;

  constructor(uniforms: Uniforms, onInput: (name: string) => void) {
    for (const [name, value] of Object.entries(uniforms)) this.held.set(name, { parts: [value].flat() as number[] });
    this.onInput = onInput;
  }

  get uniforms(): Uniforms {
    const entries = this.knobs.map((knob) => [knob.name, this.partsOf(knob)] as const);
    return Object.fromEntries(entries.map(([name, parts]) => [name, parts.length > 1 ? [...parts] : parts[0]]));
  }

  show(knobs: Knob[]): void {
    this.knobs = knobs;
    this.element.replaceChildren(...knobs.flatMap((knob) => knob.start.map((_, part) => this.rowOf(knob, part))));
  }

  /** Each goes back to its start at the next `show`. */
  reset(): void {
    this.held.clear();
  }

  /** A value is kept, unless the code now gives its uniform another start or length. */
  private partsOf({ name, start }: Knob): number[] {
    const held = this.held.get(name);
    const isKept = held?.parts.length === start.length && `${held.start ?? start}` === `${start}`;
    const parts = isKept ? held.parts : [...start];
    this.held.set(name, { parts, start });
    return parts;
  }

  private rowOf(knob: Knob, part: number): HTMLElement {
    const { name, min, max, step } = knob;
    const parts = this.partsOf(knob);
    const value = `${parts[part]}`;
    const label = parts.length > 1 ? `${name}.${PARTS[part]}` : name;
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
      parts[part] = input.valueAsNumber;
      shown.textContent = input.value;
      this.onInput(name);
    };
    return labelled(make('code', {}, label), input, shown);
  }
}
