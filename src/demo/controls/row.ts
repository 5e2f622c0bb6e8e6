import { type FolderApi, ListInputBindingApi, SliderInputBindingApi } from 'tweakpane';
import type { Slider } from '../../settings/kinds.ts';
import { causeOf } from '../cause.ts';
import { say } from '../notice.ts';
import type { Show } from '../show.ts';
import type { Field } from './fields.ts';

/**
 * One field in the panel, which shows the value in force. Tweakpane would round it, clamp it to the slider and read
 * typed text in its own way. So it is given no step and a slider that is long enough, and never sees the text box.
 */
export class Row {
  readonly field: Field;
  private readonly show: Show;
  private readonly onEdit: (value: unknown) => void;
  private readonly model: { value: unknown };
  private readonly binding: ReturnType<FolderApi['addBinding']>;
  private readonly box: HTMLInputElement | null;
  /** Tweakpane reports a refresh as a change. That must not flow back into the settings. */
  private isRefreshing = false;

  constructor(folder: FolderApi, field: Field, show: Show, onEdit: (value: unknown) => void) {
    const { label, slider, params } = field;
    this.field = field;
    this.show = show;
    this.onEdit = onEdit;
    this.model = { value: this.plain };
    this.binding = folder.addBinding(this.model, 'value', { label, ...(slider ? sliding(slider) : params) });
    this.binding.on('change', ({ value }) => {
      if (!this.isRefreshing) onEdit(slider ? snap(value as number, slider) : value);
    });
    const { element } = this.binding;
    this.box = element.querySelector('[type=text]');
    element.addEventListener('change', (event) => this.readBox(event), { capture: true });
  }

  /** The value in force, in words. */
  get text(): string {
    const { value } = this;
    return typeof value === 'boolean' ? (value ? 'on' : 'off') : `${value}`;
  }

  get isTypedIn(): boolean {
    return this.box === document.activeElement;
  }

  refresh(): void {
    const { binding, box, plain, text } = this;
    this.isRefreshing = true;
    if (binding instanceof ListInputBindingApi) offer(binding, text);
    if (binding instanceof SliderInputBindingApi) stretch(binding, plain as number);
    this.model.value = plain;
    binding.refresh();
    this.isRefreshing = false;
    if (box) Object.assign(box, { value: text, ariaInvalid: null });
  }

  private get value(): unknown {
    return this.field.read(this.show.settings, this.show.snow.stats().count);
  }

  private get plain(): unknown {
    return this.field.simplify?.(this.value) ?? this.value;
  }

  private readBox(event: Event): void {
    const { box, field } = this;
    if (!box || event.target !== box) return;
    event.stopPropagation();
    try {
      this.onEdit(field.parse?.(box.value) ?? box.value);
    } catch (error) {
      say(causeOf(error));
      if (field.isLong) box.ariaInvalid = 'true';
      else this.refresh();
    }
  }
}

const sliding = ([min, max, step]: Slider) => ({ min, max, keyScale: step, pointerScale: step / 10 });

/** Rounding to a step leaves noise in the last digits, which links would carry. */
const snap = (value: number, [, , step]: Slider) => Number((Math.round(value / step) * step).toPrecision(8));

/** A scene, a link or typing may set a number that is beyond a slider's usual ends. */
function stretch(slider: SliderInputBindingApi, value: number): void {
  slider.min = Math.min(slider.min, value);
  slider.max = Math.max(slider.max, value);
  Object.assign(slider.element.dataset, { min: slider.min, max: slider.max });
}

/** Or one that is not among a menu's usual ones. */
function offer(menu: ListInputBindingApi<unknown>, text: string): void {
  if (!menu.options.some(({ value }) => value === text)) menu.options = [...menu.options, { text, value: text }];
}
