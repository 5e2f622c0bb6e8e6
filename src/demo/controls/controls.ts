import { type ButtonApi, type FolderApi, type ListBladeApi, Pane } from 'tweakpane';
import { GROUPS } from '../../settings/schema.ts';
import { causeOf } from '../cause.ts';
import { grouped } from '../dom.ts';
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
import { isWeather, PRESETS, presetOf } from './presets.ts';
import { Row } from './row.ts';

const STEP_SECONDS = 0.1;
const OWN_WEATHER = 'The scene’s own';
const OTHER_WEATHER = 'Custom';
const LIST = new Intl.ListFormat('en-GB');

function addButton(folder: FolderApi, title: string, onClick: () => void): ButtonApi {
  return folder.addButton({ title }).on('click', onClick);
}

function sayAlsoSet(moved: Row[]): void {
  const parts = moved.map(({ field, text }) => `${field.label.split(':')[0]} to ${text || 'none'}`);
  if (parts.length > 0) say(`That also set ${LIST.format(parts)}.`);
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
  private readonly rows: Row[] = [];
  private readonly refreshWeather: () => void;

  constructor(show: Show, container: HTMLElement, hide: () => void) {
    const { snow } = show;
    const pane = new Pane({ container });
    this.show = show;
    this.pane = pane;

    this.refreshWeather = this.addPresets(pane);
    const actions = pane.addFolder({ title: 'Play' });
    actions.element.classList.add('buttons');
    this.pause = addButton(actions, 'Pause', () => this.edit(() => (show.running ? snow.pause() : show.play())));
    addButton(actions, 'Step', () => this.edit(() => show.step(STEP_SECONDS)));
    addButton(actions, 'Shake', () => show.shake());
    addButton(actions, 'Clear', snow.clear);
    addButton(actions, 'Fullscreen', toggleFullscreen);
    addButton(actions, 'Hide', hide);
    this.addSharing(pane.addFolder({ title: 'Take it away' }));
    for (const title of GROUPS) {
      const folder = pane.addFolder({ title, expanded: false });
      if (title === 'Flakes') this.addLiveCount(folder);
      for (const field of fieldsOf(title)) this.addField(folder, field);
    }
    this.addViews(pane.addFolder({ title: 'Shader work', expanded: false }));
    this.addGraphs(pane.addFolder({ title: 'Timing' }));

    show.onChange = (followed) => {
      this.refresh();
      if (!container.hidden) sayAlsoSet(this.rows.filter(({ field }) => followed.includes(field.setting)));
    };
    for (const type of ['click', 'keyup']) pane.element.addEventListener(type, () => this.describe());
    this.refresh();
    this.tick();
  }

  tick(): void {
    for (const monitor of this.monitors) monitor.refresh();
    // A count by area changes with the window, and with `adaptive`.
    if (this.show.settings.count === 'auto') {
      for (const row of this.rows) if (row.field.setting === 'count' && !row.isTypedIn) row.refresh();
    }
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
    this.refreshWeather();
    for (const row of this.rows) row.refresh();
  }

  /** Makes a change, and names each field that it moved beside those that were meant. */
  private edit(change: () => void, isMeant: (field: Field) => boolean = () => false): void {
    // The count's fields move each other and move by themselves, but no other edit sets the count.
    const others = this.rows.filter(({ field }) => field.setting !== 'count' && !isMeant(field));
    const before = others.map(({ text }) => text);
    change();
    sayAlsoSet(others.filter(({ text }, i) => text !== before[i]));
  }

  private addField(folder: FolderApi, field: Field): void {
    const { show } = this;
    const set = (value: unknown) => show.set(field.write(value, show.settings, show.snow.stats().count));
    const isMeant = (other: Field) => other === field;
    this.rows.push(new Row(folder, field, show, (value) => this.edit(() => set(value), isMeant)));
  }

  /** Count is what was asked for, and the device may run fewer. */
  private addLiveCount(folder: FolderApi): void {
    const { snow } = this.show;
    const live = {
      get count() {
        return snow.stats().count;
      },
    };
    const params = { label: 'In the air', readonly: true, interval: 0, format: grouped };
    this.monitors.push(folder.addBinding(live, 'count', params));
  }

  /** The menu names the weather that there is, wherever it came from. Returns its refresh. */
  private addPresets(folder: FolderApi): () => void {
    const { show } = this;
    const menu = folder.addBlade({ view: 'list', label: 'Weather', options: [], value: '' }) as ListBladeApi<string>;
    const inForce = () =>
      Object.keys(show.link.settings).length === 0 ? OWN_WEATHER : (presetOf(show.settings) ?? OTHER_WEATHER);
    menu.on('change', ({ value }) => {
      // Tweakpane reports a refresh as a change.
      if (value === inForce()) return;
      const { reducedMotion } = show.settings;
      const weather = value === OWN_WEATHER ? { ...show.base, reducedMotion } : PRESETS[value];
      this.edit(
        () => show.set(weather),
        ({ setting }) => isWeather(setting),
      );
    });
    return () => {
      const name = inForce();
      if (name === menu.value) return;
      menu.options = [...new Set([OWN_WEATHER, ...Object.keys(PRESETS), name])].map((text) => ({ text, value: text }));
      menu.value = name;
    };
  }

  private addSharing(folder: FolderApi): void {
    const { show } = this;
    folder.element.classList.add('buttons', 'pairs');
    const withCaveat = (message: string) => `${message} ${show.act.caveat?.() ?? ''}`.trimEnd();
    addButton(folder, 'Copy code', () => {
      const sketch = show.act.sketch();
      const { adaptive, count: asked } = show.settings;
      const running = show.snow.stats().count;
      // Pasted code would run them all without asking.
      const isHeldBack = !adaptive && asked !== 'auto' && running > 0 && running < asked;
      const settings = { ...show.settings, count: isHeldBack ? running : asked };
      const message = `Code copied, for a module of a project that has snowsettle. It leaves out ${sketch.leftOut}.`;
      const fewer = isHeldBack ? ` It has the ${grouped(running)} flakes that run here.` : '';
      copy(writeCode(sketch, changedFrom(LIBRARY_DEFAULTS, settings), show.seed), withCaveat(message + fewer));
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
      const model = { on: views.isOn(name) };
      const binding = folder.addBinding(model, 'on', { label }).on('change', ({ value }) => {
        views.turn(name, value);
        // A view that is not available stays off.
        model.on = views.isOn(name);
        binding.refresh();
      });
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
