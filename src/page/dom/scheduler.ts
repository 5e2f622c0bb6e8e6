import { doc } from '../../base/native.ts';
import { guarded, listen, observerUntil, onAbort, onSettled } from '../../base/signal.ts';
import { outsideZones } from '../../base/zone.ts';
import { clock } from './clock.ts';

/** Resolves to the milliseconds of rest that it has earned. */
type Task = () => Promise<number>;

export interface SchedulerParts<Name extends string> {
  signal: AbortSignal;
  onError(error: Error): void;
  /** What cleans each name, between frames. A name with no task is only a flag, for `take`. */
  tasks: Partial<Record<Name, Task>>;
  /** Cleans `'frame'`, after all the page's animation callbacks and its layout, and before the paint. */
  frame?(): void;
  /** Hears that long work goes on in a new task of the browser's, by when the page may have moved. */
  onSlice?(): void;
}

/** Work runs this long before it hands the thread back. */
const SLICE_MS = 5;
/** A task may owe this much rest before it is made to wait, so the first few changes are answered at once. */
const CREDIT_MS = 2000;
const AT_ONCE = -Infinity;

/**
 * The set of what is dirty, and the only owner of the timers and frame requests that clean it. Once the signal aborts,
 * each wait here throws, which ends the work that is under way.
 */
export class Scheduler<Name extends string = string> {
  readonly signal: AbortSignal;
  private readonly parts: SchedulerParts<Name>;
  /** Each with the time from which it may be cleaned. */
  private readonly dirty = new Map<Name | 'frame', number>();
  private readonly restedAt = new Map<Name, number>();
  private readonly running = new Set<Name | 'frame'>();
  private waiters: { name: Name; resolve(): void }[] = [];
  private paused = false;
  private timer = 0;
  private timerAt = Infinity;
  private sliceEnd = 0;
  private awaited = 0;
  private resizes?: ResizeObserver;

  constructor(parts: SchedulerParts<Name>) {
    this.parts = parts;
    this.signal = parts.signal;
    onAbort(this.signal, () => this.pause(true));
  }

  /** Whether anything is yet to be cleaned, or waited for. */
  get hasWork(): boolean {
    return this.awaited > 0 || this.running.size > 0 || this.timerAt < Infinity;
  }

  get isPaused(): boolean {
    return this.paused;
  }

  /** While it is paused, names only gather. */
  pause(paused: boolean): void {
    this.paused = paused || this.signal.aborted;
    this.schedule();
  }

  /** A task that is marked all the time rests between its runs. */
  mark(...names: (Name | 'frame')[]): void {
    for (const name of names) this.markFor(name, (this.restedAt.get(name as Name) ?? 0) - CREDIT_MS);
  }

  /** The same, with no rest before it. */
  markUrgent(name: Name): void {
    this.markFor(name, AT_ONCE);
  }

  markLater(name: Name, milliseconds: number): void {
    this.markFor(name, clock.now() + milliseconds);
  }

  /** For a change in the frame that is under way: it is too late to ask for its last moment, unless that has been done. */
  frameNow(): void {
    if (this.paused || this.running.has('frame')) this.mark('frame');
    else this.parts.frame?.();
  }

  isDirty(name: Name): boolean {
    return this.dirty.has(name);
  }

  /** Cleans a flag, and says whether it was dirty. */
  take(name: Name): boolean {
    return this.dirty.delete(name);
  }

  /** Resolves once a task has run from its start, or on a pause. */
  async run(name: Name): Promise<void> {
    await new Promise<void>((resolve) => {
      this.waiters.push({ name, resolve });
      this.markUrgent(name);
      this.schedule();
    });
    this.signal.throwIfAborted();
  }

  /** Calls back this often, but not during a pause or in a hidden tab. */
  poll(milliseconds: number, callback: () => void): void {
    const tick = guarded(this.report, () => this.paused || doc.hidden || callback());
    const id = outsideZones(() => clock.setInterval(tick, milliseconds));
    onAbort(this.signal, () => clearInterval(id));
  }

  listen(target: EventTarget, types: string, listener: (event: Event) => void, signal = this.signal): void {
    listen(signal, target, types, guarded(this.report, listener));
  }

  /** Counts a promise as work until it settles, and then calls back. */
  waitFor(promise: Promise<unknown>, callback?: () => void): void {
    this.awaited++;
    onSettled(this.signal, promise, () => {
      this.awaited--;
      if (callback) guarded(this.report, callback)();
    });
  }

  sleep(milliseconds: number): Promise<void> {
    return this.wait((wake) => clock.setTimer(wake, milliseconds), clock.clearTimer);
  }

  nextFrame(): Promise<void> {
    return this.wait(requestAnimationFrame, cancelAnimationFrame);
  }

  /** Long work awaits this between its steps. */
  readonly yieldIfDue = async (): Promise<void> => {
    this.signal.throwIfAborted();
    if (clock.now() < this.sliceEnd) return;
    await this.sleep(0);
    this.sliceEnd = clock.now() + SLICE_MS;
    this.parts.onSlice?.();
  };

  /** What is thrown by the end of the work is no fault. */
  readonly report = (error: Error): void => {
    if (!this.signal.aborted) this.parts.onError(error);
  };

  private markFor(name: Name | 'frame', time: number): void {
    if (time >= (this.dirty.get(name) ?? Infinity)) return;
    this.dirty.set(name, time);
    this.schedule();
  }

  /** The dirty tasks that are not running. */
  private get waiting(): [Name, number][] {
    const dirty = [...this.dirty] as [Name, number][];
    return this.paused ? [] : dirty.filter(([name]) => this.parts.tasks[name] && !this.running.has(name));
  }

  private schedule(): void {
    if (this.paused) for (const { resolve } of this.waiters.splice(0)) resolve();
    else if (this.dirty.has('frame') && !this.running.has('frame')) outsideZones(() => this.runFrame());

    const next = Math.min(...this.waiting.map(([, time]) => time));
    if (next === this.timerAt) return;
    clock.clearTimer(this.timer);
    this.timerAt = next;
    if (next < Infinity) this.timer = outsideZones(() => clock.setTimer(this.runDue, Math.max(0, next - clock.now())));
  }

  private readonly runDue = (): void => {
    const now = Math.max(clock.now(), this.timerAt);
    this.timerAt = Infinity;
    for (const [name, time] of this.waiting) if (time <= now) this.runTask(name);
    this.schedule();
  };

  private async runTask(name: Name): Promise<void> {
    const isUrgent = this.dirty.get(name) === AT_ONCE;
    const waiters = this.waiters.filter((waiter) => waiter.name === name);
    this.waiters = this.waiters.filter((waiter) => waiter.name !== name);
    this.dirty.delete(name);
    this.running.add(name);
    const rest = (await this.parts.tasks[name]?.().catch(this.report)) ?? 0;
    if (!isUrgent) this.restedAt.set(name, Math.max(this.restedAt.get(name) ?? 0, clock.now()) + rest);
    // What was marked meanwhile knew nothing of this rest.
    if (this.dirty.get(name) !== AT_ONCE && rest > 0 && this.dirty.delete(name)) this.mark(name);
    this.running.delete(name);
    for (const { resolve } of waiters) resolve();
    this.schedule();
  }

  /** The last moment of a frame is when a resize observer makes its first report. */
  private runFrame(): void {
    const finish = guarded(this.report, () => {
      this.resizes?.disconnect();
      this.running.delete('frame');
      if (!this.paused && this.dirty.delete('frame')) this.parts.frame?.();
    });
    // Observing from within another observer's report would raise an error on the page, so that waits for the frame.
    const observe = () => {
      this.resizes ??= observerUntil(this.signal, () => new ResizeObserver(finish));
      this.resizes.observe(doc.documentElement);
    };
    this.running.add('frame');
    this.nextFrame().then(observe).catch(this.report);
  }

  private wait(start: (wake: () => void) => number, cancel: (id: number) => void): Promise<void> {
    return new Promise((resolve, reject) => {
      const wake = () => {
        forget();
        resolve();
      };
      const id = outsideZones(() => start(wake));
      const forget = onAbort(this.signal, () => {
        cancel(id);
        reject(this.signal.reason);
      });
    });
  }
}
