import { native } from '../../base/native.ts';
import { observerUntil } from '../../base/signal.ts';
import type { Point } from '../../geometry/shape.ts';
import { clock } from '../dom/clock.ts';
import { force, type Guest, isGuest } from '../dom/guest.ts';
import { Scheduler } from '../dom/scheduler.ts';
import { isElement, lineage } from '../dom/tree.ts';
import { findFreeSpot } from './free-spot.ts';

/** On a page that never stops changing, it rests this long between looks, and longer for each ms that one took. */
const REST_MS = 200;
const REST_PER_MS = 20;
/** It waits for a pause this long in a scroll, but not for ever. */
const PAUSE_MS = 150;
const MOST_PAUSES = 20;
/** A bar that a script slides in sends no event as it arrives. So a change earns a second look, this much later. */
const SECOND_LOOK_MS = 1000;

const CHANGES = { subtree: true, childList: true, attributes: true };

/** Moves the button off the page's controls, and back once its corner is free. A page at rest costs nothing. */
export class Clearance {
  private readonly host: Guest;
  readonly scheduler: Scheduler<'spot' | 'lateChange'>;
  private readonly onLook: () => void;
  private readonly mutations: MutationObserver;
  private shift: Point = [0, 0];
  private hasScrolled = false;
  private changedAt = 0;

  constructor(host: Guest, signal: AbortSignal, onError: (error: Error) => void, onLook: () => void) {
    const tasks = { spot: () => this.look(), lateChange: () => this.lookAgain() };
    const scheduler = new Scheduler({ signal, onError, tasks });
    this.host = host;
    this.scheduler = scheduler;
    this.onLook = onLook;

    const onMutations = (records: MutationRecord[]) => {
      if (!records.every(({ target }) => isElement(target) && lineage(target).some(isGuest))) this.changed();
    };
    this.mutations = observerUntil(signal, () => new MutationObserver(onMutations));
    this.mutations.observe(document, CHANGES);
    scheduler.listen(window, 'resize', () => this.changed());
    scheduler.listen(document, 'load toggle transitionend animationend', () => this.changed());
    scheduler.listen(document, 'scroll', ({ target }) => {
      // A ticker or a carousel may never pause.
      this.hasScrolled ||= !isElement(target) || native(target).clientHeight > innerHeight / 2;
      scheduler.mark('spot');
    });
  }

  private changed(): void {
    this.changedAt = clock.now();
    this.scheduler.mark('spot');
    this.scheduler.markLater('lateChange', SECOND_LOOK_MS);
  }

  private async lookAgain(): Promise<number> {
    this.observeShadows(document);
    this.scheduler.mark('spot');
    const left = this.changedAt + SECOND_LOOK_MS - clock.now();
    if (left > PAUSE_MS) this.scheduler.markLater('lateChange', SECOND_LOOK_MS);
    return 0;
  }

  /** Resolves to the rest that it has earned. */
  private async look(): Promise<number> {
    const { host, scheduler } = this;
    for (let pauses = 0; this.hasScrolled && pauses < MOST_PAUSES; pauses++) {
      this.hasScrolled = false;
      await scheduler.sleep(PAUSE_MS);
    }
    const { x, y, width, height } = host.getBoundingClientRect();
    if (!width) return 0;
    this.onLook();

    const started = clock.now();
    const home = { x: x - this.shift[0], y: y - this.shift[1], width, height };
    this.shift = await findFreeSpot(home, scheduler.yieldIfDue);
    const [right, down] = this.shift;
    force(host, 'translate', right || down ? `${right}px ${down}px` : '');
    return REST_MS + REST_PER_MS * (clock.now() - started);
  }

  /** Consent and chat widgets often live in a shadow root of their own, which keeps its mutations to itself. */
  private observeShadows(tree: Document | ShadowRoot): void {
    for (const element of native(tree).querySelectorAll('*')) {
      const { shadowRoot } = native(element);
      if (!shadowRoot) continue;
      this.mutations.observe(shadowRoot, CHANGES);
      this.observeShadows(shadowRoot);
    }
  }
}
