import { doc } from '../../base/native.ts';
import { outsideZones } from '../../base/zone.ts';
import type { Lifetime } from './lifetime.ts';

/**
 * Calls back in a frame after all the page's animation callbacks and its layout, and before the paint. That is when a
 * resize observer makes its first report.
 */
export class LastMoment {
  private readonly life: Lifetime;
  private readonly observer: ResizeObserver;
  private hasAskedForFrame = false;
  private isObserving = false;

  constructor(life: Lifetime, listener: () => void) {
    this.life = life;
    this.observer = life.own(
      () =>
        new ResizeObserver(() => {
          this.observer.disconnect();
          this.isObserving = false;
          life.guard(listener)();
        }),
    );
  }

  /** Whether a call is on its way. */
  get isAwaited(): boolean {
    return this.hasAskedForFrame || this.isObserving;
  }

  request(): void {
    if (!this.hasAskedForFrame) outsideZones(() => this.observeInNextFrame());
  }

  /** Observing from within another observer's report would raise an error on the page. */
  private async observeInNextFrame(): Promise<void> {
    this.hasAskedForFrame = true;
    await this.life.nextFrame();
    this.hasAskedForFrame = false;
    this.isObserving = true;
    if (!this.life.ended) this.observer.observe(doc.documentElement);
  }
}
