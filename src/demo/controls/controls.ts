import { type ButtonApi, type FolderApi, type ListBladeApi, ListInputBindingApi, Pane } from 'tweakpane';
import { GROUPS } from '../../settings/schema.ts';
import { causeOf } from '../cause.ts';
import { say } from '../notice.ts';
import { changedFrom } from '../settings.ts';
import { copy } from '../share/clipboard.ts';
import { writeCode } from '../share/code.ts';
import { writeLink } from '../share/link.ts';
import { savePng } from '../share/png.ts';
import { saveVideo } from '../share/video.ts';
import { LIBRARY_DEFAULTS, type Show } from '../show.ts';
import type { ViewName } from '../views/views.ts';
import { describeControls } from './access.ts';
import { type Field, fieldsOf } from './fields.ts';
import { PRESETS, presetOf } from './presets.ts';
import { readTypedNumbers } from './typing.ts';

const STEP_SECONDS = 0.1;
const OWN_WEATHER = 'The scene’s own';
const OTHER_WEATHER = 'Custom';

function addButton(folder: FolderApi, title: string, onClick: () => void): ButtonApi {
  return folder.addButton({ title }).on('click', onClick);
}

async function toggleFullscreen(): Promise<void> {
  try {
    await (document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen());
  } catch {
    say('This browser does not let a page fill the screen.');
  }
}

/** The Tweakpane panel of one show. */
export class Controls {
  private readonly show: Show;
  private readonly pane: Pane;
  private readonly pause: ButtonApi;
  private readonly monitors: { refresh(): void }[] = [];
  private readonly refreshers: (() => void)[] = [];
  /** Tweakpane reports a refresh as a change, clamped to its slider. That must not flow back into the settings. */
  private isRefreshing = false;

  constructor(show: Show, container: HTMLElement, hide: () => void) {
    const { snow } = show;
    const pane = new Pane({ container });
    this.show = show;
    this.pane = pane;

    this.addPresets(pane);
    const actions = pane.addFolder({ title: 'Play' });
    actions.element.classList.add('buttons');
    this.pause = addButton(actions, 'Pause', () => (show.running ? snow.pause() : show.play()));
    addButton(actions, 'Step', () => show.step(STEP_SECONDS));
    addButton(actions, 'Shake', () => show.shake());
    addButton(actions, 'Clear', snow.clear);
    addButton(actions, 'Fullscreen', toggleFullscreen);
    addButton(actions, 'Hide', hide);
    this.addSharing(pane.addFolder({ title: 'Take it away' }));
    for (const title of GROUPS) {
      const folder = pane.addFolder({ title, expanded: false });
      for (const field of fieldsOf(title)) this.addField(folder, field);
    }
    this.addViews(pane.addFolder({ title: 'Shader work', expanded: false }));
    this.addGraphs(pane.addFolder({ title: 'Timing' }));

    show.onChange = () => this.refresh();
    for (const type of ['click', 'keyup']) pane.element.addEventListener(type, () => this.describe());
    this.refresh();
    this.tick();
  }

  tick(): void {
    for (const monitor of this.monitors) monitor.refresh();
    this.describe();
  }

  dispose(): void {
    this.show.onChange = null;
    this.pane.dispose();
  }

  private describe(): void {
    this.pause.title = this.show.running ? 'Pause' : 'Resume';
    describeControls(this.pane.element);
  }

  private refresh(): void {
    this.isRefreshing = true;
    for (const refresh of this.refreshers) refresh();
    this.isRefreshing = false;
  }

  private addField(folder: FolderApi, field: Field): void {
    const { show } = this;
    const flakes = () => show.snow.stats().count;
    const model = { value: field.read(show.settings, flakes()) };
    const binding = folder.addBinding(model, 'value', { label: field.label, ...field.params });
    binding.on('change', ({ value }) => {
      // Rounding to a slider's step leaves noise in the last digits, which links would carry.
      const clean = typeof value === 'number' ? Number(value.toPrecision(8)) : value;
      if (this.isRefreshing) return;
      try {
        show.set(field.write(clean, show.settings, flakes()));
      } catch (error) {
        // Text that cannot be read stays in its box, to be mended.
        say(causeOf(error));
      }
    });
    const { min, max, step = 0 } = (field.params ?? {}) as { min?: number; max?: number; step?: number };
    if (typeof model.value === 'number') readTypedNumbers(binding.element, field.label, step >= 1);
    if (min !== undefined) Object.assign(binding.element.dataset, { min, max });
    this.refreshers.push(() => {
      model.value = field.read(show.settings, flakes());
      if (binding instanceof ListInputBindingApi) offer(binding, `${model.value}`);
      binding.refresh();
    });
  }

  /** The menu names the weather that there is, wherever it came from. */
  private addPresets(folder: FolderApi): void {
    const { show } = this;
    const menu = folder.addBlade({ view: 'list', label: 'Weather', options: [], value: '' }) as ListBladeApi<string>;
    menu.on('change', ({ value }) => {
      if (this.isRefreshing) return;
      // A preset may ask for millions of flakes, so it lets the device decide how many it can carry.
      const { reducedMotion } = show.settings;
      show.set(value === OWN_WEATHER ? { ...show.base, reducedMotion } : { ...PRESETS[value], adaptive: true });
    });
    this.refreshers.push(() => {
      const isOwn = Object.keys(show.link.settings).length === 0;
      const name = isOwn ? OWN_WEATHER : (presetOf(show.settings) ?? OTHER_WEATHER);
      if (name === menu.value) return;
      menu.options = [...new Set([OWN_WEATHER, ...Object.keys(PRESETS), name])].map((text) => ({ text, value: text }));
      menu.value = name;
    });
  }

  private addSharing(folder: FolderApi): void {
    const { show } = this;
    folder.element.classList.add('buttons', 'pairs');
    const withCaveat = (message: string) => `${message} ${show.act.caveat?.() ?? ''}`.trimEnd();
    addButton(folder, 'Copy code', () => {
      const sketch = show.act.sketch();
      const code = writeCode(sketch, changedFrom(LIBRARY_DEFAULTS, show.settings), show.seed);
      const message = `Code copied, for a module of a project that has snowsettle. It leaves out ${sketch.leftOut}.`;
      copy(code, withCaveat(message));
    });
    addButton(folder, 'Save PNG', () => {
      savePng(show).catch((error) => say(`The picture was not saved: ${causeOf(error)}`));
    });
    addButton(folder, 'Save video', () => {
      saveVideo(show).catch((error) => say(`The video was not saved: ${causeOf(error)}`));
    });
    addButton(folder, 'Copy link', () => {
      const message = `Link copied.${show.hasPicture ? ' It holds the settings, but not your picture.' : ''}`;
      try {
        copy(new URL(writeLink(show.link), location.href).href, withCaveat(message));
      } catch (error) {
        say(`No link was copied: ${causeOf(error)}. Copy code has no limit.`);
      }
    });
  }

  private addViews(folder: FolderApi): void {
    const { views } = this.show;
    const labels = { wind: 'Wind field', air: 'Simulated air', ledges: 'Ledges', unlit: 'Unlit snow' };
    for (const [name, label] of Object.entries(labels) as [ViewName, string][]) {
      folder.addBinding({ on: views.isOn(name) }, 'on', { label }).on('change', ({ value }) => views.turn(name, value));
    }
  }

  private addGraphs(folder: FolderApi): void {
    const { snow } = this.show;
    const timing = {
      get frameMs() {
        return snow.stats().frameMs;
      },
      get settleMs() {
        return snow.stats().settleMs;
      },
    };
    const monitor = { readonly: true, interval: 0, format: (ms: number) => `${ms.toFixed(2)} ms` };
    for (const [name, label, max] of [
      ['frameMs', 'Frame time', 100],
      ['settleMs', 'Settle time', 5],
    ] as const) {
      this.monitors.push(
        folder.addBinding(timing, name, { ...monitor, label }),
        folder.addBinding(timing, name, { ...monitor, label: `0 to ${max} ms`, view: 'graph', min: 0, max, rows: 2 }),
      );
    }
  }
}

/** A scene or a link may set a number that is not among a menu's usual ones. */
function offer(menu: ListInputBindingApi<unknown>, text: string): void {
  if (!menu.options.some(({ value }) => value === text)) menu.options = [...menu.options, { text, value: text }];
}
