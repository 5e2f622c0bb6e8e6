import { native } from '../../base/native.ts';
import { outsideZones } from '../../base/zone.ts';
import { clock } from './clock.ts';
import { isLoaded, isParsed } from './root.ts';

/** Work runs this long before it hands the thread back. */
const SLICE_MS = 5;

/** Owns the listeners, observers and timers of one `snowOn`, so that `end` leaves none behind. */
export class Lifetime {
  ended = false;
  /** Hears that long work goes on in a new task, by when the page may have moved. */
  onSlice = () => {};
  private readonly undos = new Set<() => void>();
  private readonly onError: (error: Error) => void;
  private deadline = 0;
  private awaited = 0;

  constructor(onError: Lifetime['onError']) {
    this.onError = onError;
  }

  /** Whether a promise that was given to `waitFor` has yet to settle. */
  get isWaiting(): boolean {
    return this.awaited > 0;
  }

  /** The same callback, whose faults go to `onError` and never reach the page. */
  guard<Values extends unknown[]>(callback: (...values: Values) => void): (...values: Values) => void {
    return (...values) => {
      try {
        callback(...values);
      } catch (error) {
        this.onError(error as Error);
      }
    };
  }

  /** Counts a promise as work that is left until it settles, and then calls back. */
  waitFor(promise: Promise<unknown>, callback?: () => void): void {
    this.awaited++;
    this.ifEver(promise, () => {
      this.awaited--;
      callback?.();
    });
  }

  /** Calls back if a promise ever settles. One that never does is no work, and keeps nothing alive past the end. */
  ifEver(promise: Promise<unknown>, callback: () => void): void {
    const drop = relay(promise, () => {
      this.undos.delete(drop);
      this.guard(callback)();
    });
    if (this.ended) drop();
    else this.defer(drop);
  }

  defer(undo: () => void): void {
    this.undos.add(undo);
  }

  /** Hears of events on their way down, and can neither cancel nor delay them. Returns its undo. */
  listen(target: EventTarget, types: string, callback: (event: Event) => void): () => void {
    const listener = this.guard(callback);
    const undo = () => {
      for (const type of types.split(' ')) native(target).removeEventListener(type, listener, true);
      this.undos.delete(undo);
    };
    outsideZones(() => {
      for (const type of types.split(' '))
        native(target).addEventListener(type, listener, { capture: true, passive: true });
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
    return this.wait((wake) => clock.setTimer(wake, milliseconds), clock.clearTimer);
  }

  nextTask(): Promise<void> {
    return this.sleep(0);
  }

  nextFrame(): Promise<void> {
    return this.wait(requestAnimationFrame, cancelAnimationFrame);
  }

  /** Waits for the rest of the document, for a script that runs in its head. */
  async parsed(): Promise<void> {
    if (!isParsed()) await this.nextState();
  }

  /** Waits until the page has been loaded for this long. */
  async loaded(milliseconds: number): Promise<void> {
    while (!isLoaded() && !this.ended) await this.nextState();
    const [navigation] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
    const age = navigation?.domComplete ? clock.now() - navigation.domComplete : 0;
    if (age < milliseconds) await this.sleep(milliseconds - age);
  }

  /** Long work awaits this between its steps. It waits for a new task once the slice is spent. */
  readonly yieldIfDue = async (): Promise<void> => {
    if (clock.now() < this.deadline) return;
    await this.nextTask();
    this.deadline = clock.now() + SLICE_MS;
    this.onSlice();
  };

  /** Undoes everything. Whatever was waiting goes on, and finds `ended` set. */
  end(): void {
    this.ended = true;
    for (const undo of this.undos) undo();
    this.undos.clear();
  }

  private nextState(): Promise<void> {
    return new Promise((resolve) => {
      this.listen(document, 'readystatechange', () => resolve());
      this.defer(resolve);
      if (this.ended) resolve();
    });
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

/** Returns its undo. It stands apart so that its closures hold nothing but `callback`. */
function relay(promise: Promise<unknown>, callback?: () => void): () => void {
  const call = () => callback?.();
  promise.then(call, call);
  return () => {
    callback = undefined;
  };
}
