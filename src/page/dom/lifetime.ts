/** Work runs this long before it hands the thread back. */
const SLICE_MS = 5;

/** Owns the listeners, observers and timers of one `snowOn`, so that `end` leaves none behind. */
export class Lifetime {
  ended = false;
  private readonly undos = new Set<() => void>();
  private deadline = 0;

  defer(undo: () => void): void {
    this.undos.add(undo);
  }

  /** Hears of events on their way down, and can neither cancel nor delay them. */
  listen(target: EventTarget, types: string, listener: (event: Event) => void): void {
    for (const type of types.split(' ')) {
      target.addEventListener(type, listener, { capture: true, passive: true });
      this.defer(() => target.removeEventListener(type, listener, true));
    }
  }

  own<Observer extends { disconnect(): void }>(observer: Observer): Observer {
    this.defer(() => observer.disconnect());
    return observer;
  }

  nextTask(): Promise<void> {
    return this.wait(setTimeout, clearTimeout);
  }

  nextFrame(): Promise<void> {
    return this.wait(requestAnimationFrame, cancelAnimationFrame);
  }

  /** Waits for the rest of the document, for a script that runs in its head. */
  async parsed(): Promise<void> {
    if (document.readyState !== 'loading') return;
    await new Promise<void>((resolve) => {
      this.listen(document, 'DOMContentLoaded', () => resolve());
      this.defer(resolve);
      if (this.ended) resolve();
    });
  }

  /** Long work awaits this between its steps. It waits for a new task once the slice is spent. */
  readonly breathe = async (): Promise<void> => {
    if (performance.now() < this.deadline) return;
    await this.nextTask();
    this.deadline = performance.now() + SLICE_MS;
  };

  /** Undoes everything. Whatever was waiting goes on, and finds `ended` set. */
  end(): void {
    this.ended = true;
    for (const undo of this.undos) undo();
    this.undos.clear();
  }

  private wait(start: (wake: () => void) => number, cancel: (id: number) => void): Promise<void> {
    return new Promise((resolve) => {
      if (this.ended) return resolve();
      const wake = () => {
        cancel(id);
        this.undos.delete(wake);
        resolve();
      };
      const id = start(wake);
      this.defer(wake);
    });
  }
}
