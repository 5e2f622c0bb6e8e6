import { show } from '../../base/check.ts';
import { doc, native } from '../../base/native.ts';
import { controllerUnder, guarded, listen, observerUntil, onAbort, onSettled } from '../../base/signal.ts';
import { outsideZones } from '../../base/zone.ts';
import { sharedByCopies } from '../copies.ts';
import { isParsed, observeRoot, whenParsed } from '../dom/root.ts';
import { tagOf } from '../dom/tree.ts';
import type { Warnings } from '../warnings.ts';
import { Dock } from './dock.ts';
import { isSwitchedOff, KEY, remember } from './memory.ts';

/** Snow that a toggle stops and starts. */
export interface Switchable {
  readonly snowing: boolean;
  stop(seconds: number): unknown;
  start(): void;
  end(): void;
}

/** The library's own button, or the page's. */
type Toggle = true | Element | string;

/** A visitor who asks for the motion to end should not have to wait for it. */
const STOP_SECONDS = 1.5;

/** Other copies of the library call its public members, and it theirs of `Switchable`. */
const shared = () => sharedByCopies<{ group?: ToggleGroup }>('toggles.1', {});

const warn = ({ message }: { message: string }) => console.warn(`snowsettle: ${message}`);

/** A visitor makes one choice for the whole site. So every toggle on a page works every snow that has one. */
export class ToggleGroup {
  isOff = isSwitchedOff();
  private readonly members = new Map<Switchable, Toggle>();
  /** The controls that show the state, each with the undo of that. */
  private readonly marked = new Map<Element, () => void>();
  private readonly lifetime = new AbortController();
  private dock?: Dock;

  /** The snow is a member until the signal aborts. */
  static join(snow: Switchable, toggle: Toggle, signal: AbortSignal, warnings: Warnings): ToggleGroup {
    shared().group ??= new ToggleGroup();
    const group = shared().group as ToggleGroup;
    onAbort(signal, group.add(snow, toggle));
    onSettled(signal, whenParsed(signal), () => {
      group.refresh();
      check(toggle, warnings);
    });
    return group;
  }

  /** Whether the button has yet to catch up with the page. */
  static get hasWork(): boolean {
    return !!shared().group?.dock?.hasWork;
  }

  private constructor() {
    const { signal } = this.lifetime;
    let listening = this.listen();
    const onNewRoot = () => {
      listening.abort();
      listening = this.listen();
      this.keepDock(false);
      this.refresh();
    };
    observeRoot(signal, guarded(warn, onNewRoot));
    // A framework may render a button late, or replace the whole body.
    const mutations = observerUntil(signal, () => new MutationObserver(guarded(warn, () => this.refresh())));
    mutations.observe(document, { subtree: true, childList: true });
  }

  /** Returns its undo. */
  add(snow: Switchable, toggle: Toggle): () => void {
    this.members.set(snow, toggle);
    return () => {
      this.members.delete(snow);
      this.refresh();
      if (this.members.size) return;
      this.lifetime.abort();
      shared().group = undefined;
    };
  }

  /** Has every control show whether it is snowing. */
  refresh(): void {
    if (this.lifetime.signal.aborted || !isParsed()) return;
    this.keepDock([...this.members.values()].includes(true));
    const controls = new Set([...this.members.values()].flatMap(controlsOf));
    if (this.dock) controls.add(this.dock.button);
    for (const [control, undo] of this.marked) {
      if (controls.has(control)) continue;
      undo();
      this.marked.delete(control);
    }
    for (const control of controls) this.mark(control);
  }

  private get isSnowing(): boolean {
    return [...this.members.keys()].some(({ snowing }) => snowing);
  }

  private listen(): AbortController {
    const listening = controllerUnder(this.lifetime.signal);
    const on = (target: EventTarget, types: string, listener: (event: Event) => void) =>
      listen(listening.signal, target, types, guarded(warn, listener));
    on(document, 'click', (event) => this.onClick(event));
    // Another tab may have chosen, perhaps while this page waited in the back-forward cache.
    on(window, 'storage pageshow', (event) => {
      if (((event as StorageEvent).key ?? KEY) === KEY && isSwitchedOff() !== this.isOff) this.turn(!this.isOff);
    });
    return listening;
  }

  private onClick(event: Event): void {
    this.refresh();
    const path = event.composedPath();
    if (![...this.marked.keys()].some((control) => path.includes(control))) return;
    remember(this.isSnowing);
    this.turn(this.isSnowing);
  }

  private turn(isOff: boolean): void {
    this.isOff = isOff;
    for (const snow of [...this.members.keys()]) {
      if (isOff) snow.stop(STOP_SECONDS);
      else snow.start();
    }
  }

  private keepDock(isWanted: boolean): void {
    if (isWanted) {
      this.dock ??= outsideZones(() => new Dock(warn, (message) => this.giveUp(message)));
      this.dock.attach();
    } else {
      this.dock?.remove();
      this.dock = undefined;
    }
  }

  /** Snow that the visitor could not switch off must not fall. */
  private giveUp(message: string): void {
    warn({ message });
    for (const [snow, toggle] of [...this.members]) if (toggle === true) snow.end();
  }

  private mark(control: Element): void {
    const { isSnowing } = this;
    if (native(control).matches('input[type=checkbox]')) {
      native(control as HTMLInputElement).checked = isSnowing;
      this.marked.set(control, () => {});
      return;
    }
    const name = native(control).matches('[role=switch],[role$=checkbox]') ? 'aria-checked' : 'aria-pressed';
    const before = native(control).getAttribute(name);
    const undo = () =>
      before === null ? native(control).removeAttribute(name) : native(control).setAttribute(name, before);
    if (!this.marked.has(control)) this.marked.set(control, undo);
    if (before !== `${isSnowing}`) native(control).setAttribute(name, `${isSnowing}`);
  }
}

/** The page's own. */
function controlsOf(toggle: Toggle): Element[] {
  if (toggle === true) return [];
  const named = typeof toggle === 'string' ? [...doc.querySelectorAll(toggle)] : [toggle];
  // A label passes each click on to its input.
  return named.map((element) => native(element as HTMLLabelElement).control ?? element);
}

const isReachable = (control: Element) =>
  native(control).matches('button,input,a[href],[tabindex]') || tagOf(control).includes('-');

function check(toggle: Toggle, warnings: Warnings): void {
  const controls = controlsOf(toggle);
  if (toggle !== true && !controls.length) warnings.say(`no toggle matches ${show(toggle)} yet`);
  for (const control of controls.filter((one) => !isReachable(one))) {
    warnings.about(control, 'is a toggle that a keyboard cannot reach: make it a <button>');
  }
}
