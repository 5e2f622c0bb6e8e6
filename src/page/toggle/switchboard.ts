import { isContainingBlock } from '@floating-ui/utils/dom';
import { show } from '../../base/check.ts';
import { moveIn } from '../dom/guest.ts';
import { Lifetime } from '../dom/lifetime.ts';
import type { Warnings } from '../warnings.ts';
import { createButton } from './button.ts';
import { isSwitchedOff, KEY, remember } from './memory.ts';

/** Snow that a toggle stops and starts. */
export interface Switchable {
  readonly snowing: boolean;
  stop(seconds: number): unknown;
  start(): void;
}

/** The library's own button, or the page's. */
type Toggle = true | Element | string;

/** A visitor who asks for the motion to end should not have to wait for it. */
const STOP_SECONDS = 1.5;

let board: Switchboard | undefined;

/** A visitor makes one choice for the whole site. So every toggle on a page works every snow that has one. */
export class Switchboard {
  isOff = isSwitchedOff();
  private readonly members = new Map<Switchable, Toggle>();
  /** The controls that show the state, each with the undo of that. */
  private readonly marked = new Map<Element, () => void>();
  private readonly life: Lifetime;
  private own?: ReturnType<typeof createButton>;

  /** The snow is a member until `life` ends. */
  static join(snow: Switchable, toggle: Toggle, life: Lifetime, warnings: Warnings): Switchboard {
    board ??= new Switchboard();
    const joined = board;
    joined.members.set(snow, toggle);
    life.defer(() => joined.leave(snow));
    life.waitFor(life.parsed(), () => {
      joined.refresh();
      joined.check(toggle, warnings);
    });
    return joined;
  }

  private constructor() {
    const life = new Lifetime(reportError);
    this.life = life;
    life.listen(document, 'click', (event) => this.onClick(event));
    // Another tab may have chosen, perhaps while this page waited in the back-forward cache.
    life.listen(window, 'storage pageshow', (event) => {
      if (((event as StorageEvent).key ?? KEY) === KEY && isSwitchedOff() !== this.isOff) this.turn(!this.isOff);
    });
    // A framework may render a button late, or replace the whole body.
    const mutations = life.own(() => new MutationObserver(life.guard(() => this.refresh())));
    mutations.observe(document, { subtree: true, childList: true });
  }

  /** Has every control show whether it is snowing. */
  refresh(): void {
    if (this.life.ended || document.readyState === 'loading') return;
    const toggles = [...this.members.values()];
    this.keepButton(toggles.includes(true));
    const controls = new Set(toggles.flatMap((toggle) => this.controlsOf(toggle)));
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

  private keepButton(isWanted: boolean): void {
    if (isWanted) this.own ??= createButton();
    const host = this.own?.host;
    if (!isWanted) host?.remove();
    if (!isWanted || !host || host.isConnected) return;
    // In a body with a transform or a filter, it would be fixed to the body's far end.
    if (document.body && isContainingBlock(document.body)) document.documentElement.append(host);
    else moveIn(host);
  }

  private controlsOf(toggle: Toggle): Element[] {
    if (toggle === true) return this.own ? [this.own.button] : [];
    const named = typeof toggle === 'string' ? [...document.querySelectorAll(toggle)] : [toggle];
    // A label passes each click on to its input.
    return named.map((element) => (element as HTMLLabelElement).control ?? element);
  }

  private mark(control: Element): void {
    const { isSnowing } = this;
    if (control.matches('input[type=checkbox]')) {
      (control as HTMLInputElement).checked = isSnowing;
      this.marked.set(control, () => {});
      return;
    }
    const name = control.matches('[role=switch],[role$=checkbox]') ? 'aria-checked' : 'aria-pressed';
    const before = control.getAttribute(name);
    const undo = () => (before === null ? control.removeAttribute(name) : control.setAttribute(name, before));
    if (!this.marked.has(control)) this.marked.set(control, undo);
    if (before !== `${isSnowing}`) control.setAttribute(name, `${isSnowing}`);
  }

  private check(toggle: Toggle, warnings: Warnings): void {
    const controls = this.controlsOf(toggle);
    if (!controls.length) warnings.say(`no toggle matches ${show(toggle)} yet`);
    for (const control of controls.filter(
      (one) => !one.matches('button,input,a[href],[tabindex]') && !one.localName.includes('-'),
    )) {
      warnings.about(control, 'is a toggle that a keyboard cannot reach: make it a <button>');
    }
  }

  private leave(snow: Switchable): void {
    this.members.delete(snow);
    this.refresh();
    if (this.members.size) return;
    this.life.end();
    board = undefined;
  }
}
