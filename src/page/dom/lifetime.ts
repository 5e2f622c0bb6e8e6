import { outsideZones } from '../../base/zone.ts';

/** Work runs this long before it hands the thread back. */
const SLICE_MS = 5;

/** Owns the listeners, observers and timers of one `snowOn`, so that `end` leaves none behind. */
export class Lifetime {
  ended = false;
  /** Hears that long work goes on in a new task, by when the page may have moved. */
  onSlice = () => {};
  private readonly undos = new Set<() => void>();
  private deadline = 0;

  defer(undo: () => void): void {
    this.undos.add(undo);
  }

  /** Hears of events on their way down, and can neither cancel nor delay them. Returns its undo. */
  listen(target: EventTarget, types: string, listener: (event: Event) => void): () => void {
    const undo = () => {
      for (const type of types.split(' ')) target.removeEventListener(type, listener, true);
      this.undos.delete(undo);
    };
    outsideZones(() => {
      for (const type of types.split(' ')) target.addEventListener(type, listener, { capture: true, passive: true });
    });
    this.defer(undo);
    return undo;
  }

  own<Observer extends { disconnect(): void }>(create: () => Observer): Observer {
    const observer = outsideZones(create);
    this.defer(() => observer.disconnect());
    return observer;
  }

  sleep(milliseconds: number): Promise<void> {
    return this.wait((wake) => window.setTimeout(wake, milliseconds), clearTimeout);
  }

  nextTask(): Promise<void> {
    return this.sleep(0);
  }

  nextFrame(): Promise<void> {
    return this.wait(requestAnimationFrame, cancelAnimationFrame);
  }

  /** Waits for the rest of the document, for a script that runs in its head. */
  async parsed(): Promise<void> {
    if (document.readyState !== 'loading') return;
    await new Promise<void>((resolve) => {
      this.listen(document, 'readystatechange', () => resolve());
      this.defer(resolve);
      if (this.ended) resolve();
    });
  }

  /** Long work awaits this between its steps. It waits for a new task once the slice is spent. */
  readonly breathe = async (): Promise<void> => {
    if (performance.now() < this.deadline) return;
    await this.nextTask();
    this.deadline = performance.now() + SLICE_MS;
    this.onSlice();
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
      const id = outsideZones(() => start(wake));
      this.defer(wake);
    });
  }
}
