import { inspect } from '../../core/inspect.ts';
import { byId } from '../dom.ts';
import type { Stage } from '../scene.ts';
import { inStorage } from '../shelf.ts';

/** No frame for this long is a hang. */
const HANG_MS = 3000;

/**
 * Remembers whether a work's code hung the page. A page that hangs may never get to say so. So a mark is stored before
 * the code runs, and taken away when the visitor leaves a snow that is well.
 */
export class Watchdog {
  private readonly stage: Stage;
  private readonly key: string;
  private hasCode = false;
  private isWatching = false;
  private hasLostContext = false;
  private lastWell = 0;

  constructor(stage: Stage) {
    const { signal } = stage;
    this.stage = stage;
    this.key = `snowsettle-demo:running:${stage.work.id}`;
    stage.snow.onFrame(() => this.feed());
    const onLost = () => {
      this.hasLostContext = true;
    };
    byId('snow').addEventListener('webglcontextlost', onLost, { signal });
    // A browser may discard a hidden tab with no further event.
    document.addEventListener('visibilitychange', () => (document.hidden ? this.leave() : this.resume()), { signal });
    addEventListener('pagehide', () => this.leave(), { signal });
    addEventListener('pageshow', () => this.resume(), { signal });
  }

  /** Ask before `watch`. */
  get hasHung(): boolean {
    return Boolean(inStorage((storage) => storage.getItem(this.key)));
  }

  /** New code is about to run. */
  watch(): void {
    this.hasCode = true;
    this.hasLostContext = false;
    this.resume();
  }

  /** A paused snow owes no frames. */
  tick(): void {
    if (!inspect(this.stage.snow).running) this.feed();
  }

  leave(): void {
    const isWell = this.isWatching && !this.hasLostContext && performance.now() - this.lastWell < HANG_MS;
    if (isWell) inStorage((storage) => storage.removeItem(this.key));
    this.isWatching = false;
  }

  private resume(): void {
    if (!this.hasCode || this.isWatching || document.hidden) return;
    this.isWatching = true;
    this.feed();
    inStorage((storage) => storage.setItem(this.key, 'true'));
  }

  private feed(): void {
    this.lastWell = performance.now();
  }
}
