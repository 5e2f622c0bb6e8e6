import type { Chunk } from '../../base/chunk.ts';
import { untilAborted } from '../../base/signal.ts';
import type { Scheduler } from './scheduler.ts';

/** Fetches the code that only some pages need. What cannot have its code goes without, and the rest of the snow goes on. */
export class Chunks {
  /** Goes up when one comes that had failed. It is for the key of whatever was made without it. */
  revision = 0;
  /** Each with the elements that have gone without it. A restless page asks for those again and again. */
  private readonly failed = new Map<Chunk<unknown>, WeakSet<Element>>();
  private readonly failedInThisTask = new Set<Chunk<unknown>>();
  private readonly scheduler: Scheduler;
  private readonly onRecovery: () => void;

  constructor(scheduler: Scheduler, onRecovery: () => void) {
    this.scheduler = scheduler;
    this.onRecovery = onRecovery;
  }

  /** One that has failed is tried again for a new element, in a later task. */
  async loadFor<Module>(element: Element, chunk: Chunk<Module>): Promise<Module | undefined> {
    const isFutile = this.failedInThisTask.has(chunk) || this.failed.get(chunk)?.has(element);
    if (chunk.module || !isFutile) await this.load(chunk);
    this.failed.get(chunk)?.add(element);
    return chunk.module;
  }

  startTask(): void {
    this.failedInThisTask.clear();
  }

  async retry(): Promise<void> {
    await Promise.all([...this.failed.keys()].map((chunk) => this.load(chunk)));
  }

  private async load(chunk: Chunk<unknown>): Promise<void> {
    const { scheduler, failed } = this;
    if (!chunk.module) await untilAborted(scheduler.signal, chunk.load()).catch(scheduler.report);
    scheduler.signal.throwIfAborted();
    if (!chunk.module) {
      failed.set(chunk, failed.get(chunk) ?? new WeakSet());
      this.failedInThisTask.add(chunk);
    } else if (failed.delete(chunk)) {
      this.revision++;
      this.onRecovery();
    }
  }
}
