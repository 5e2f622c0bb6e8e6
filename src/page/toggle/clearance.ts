import { native } from '../../base/native.ts';
import type { Point } from '../../geometry/shape.ts';
import { Chore } from '../dom/chore.ts';
import { clock } from '../dom/clock.ts';
import { force, type Guest, isGuest } from '../dom/guest.ts';
import type { Lifetime } from '../dom/lifetime.ts';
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
  private readonly life: Lifetime;
  private readonly onLook: () => void;
  private readonly looking: Chore;
  private readonly lookingAgain: Chore;
  private readonly mutations: MutationObserver;
  private shift: Point = [0, 0];
  private hasScrolled = false;

  constructor(host: Guest, life: Lifetime, onError: (error: Error) => void, onLook: () => void) {
    this.host = host;
    this.life = life;
    this.onLook = onLook;
    this.looking = new Chore(life, () => this.look(), onError);
    this.lookingAgain = new Chore(life, () => this.lookLater(), onError);

    const onMutations = (records: MutationRecord[]) => {
      if (!records.every(({ target }) => isElement(target) && lineage(target).some(isGuest))) this.changed();
    };
    this.mutations = life.own(() => new MutationObserver(onMutations));
    this.mutations.observe(document, CHANGES);
    life.listen(window, 'resize', () => this.changed());
    life.listen(document, 'load toggle transitionend animationend', () => this.changed());
    life.listen(document, 'scroll', ({ target }) => {
      // A ticker or a carousel may never pause.
      this.hasScrolled ||= !isElement(target) || native(target).clientHeight > innerHeight / 2;
      this.looking.ask();
    });
  }

  private changed(): void {
    this.looking.ask();
    this.lookingAgain.ask();
  }

  private async lookLater(): Promise<number> {
    await this.life.sleep(SECOND_LOOK_MS);
    if (!this.life.ended) this.observeShadows(document);
    this.looking.ask();
    return 0;
  }

  /** Resolves to the rest that it has earned. */
  private async look(): Promise<number> {
    const { host, life } = this;
    for (let pauses = 0; this.hasScrolled && pauses < MOST_PAUSES; pauses++) {
      this.hasScrolled = false;
      await life.sleep(PAUSE_MS);
    }
    const { x, y, width, height } = host.getBoundingClientRect();
    if (life.ended || !width) return 0;
    this.onLook();

    const started = clock.now();
    const home = { x: x - this.shift[0], y: y - this.shift[1], width, height };
    this.shift = await findFreeSpot(home, life.yieldIfDue);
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
