import type { Chunk } from '../../base/chunk.ts';
import { untilAborted } from '../../base/signal.ts';
import type { Scheduler } from './scheduler.ts';

interface ChunksParts {
  scheduler: Scheduler;
  /** Whether the page's other snow may wait for a slow one. In a seed's repeat it must, to come in the same order. */
  isPatient(): boolean;
  /** One has come that something went without. */
  onLateArrival(): void;
}

/** Measuring waits this long for one, as it does for a picture's file. */
const TIMEOUT_MS = 500;

/** Fetches the code that only some pages need. What cannot have its code goes without, and the rest of the snow goes on. */
export class Chunks {
  /** Goes up with each late arrival. It is for the key of whatever was made without it. */
  revision = 0;
  /** Each with the elements that have gone without it. A restless page asks for those again and again. */
  private readonly missed = new Map<Chunk<unknown>, WeakSet<Element>>();
  private readonly missedInThisTask = new Set<Chunk<unknown>>();
  private readonly loading = new Map<Chunk<unknown>, Promise<void>>();
  private readonly parts: ChunksParts;

  constructor(parts: ChunksParts) {
    this.parts = parts;
  }

  /** One that has failed is tried again for a new element, in a later task. */
  async loadFor<Module>(element: Element, chunk: Chunk<Module>): Promise<Module | undefined> {
    const { missed, missedInThisTask } = this;
    const { scheduler, isPatient } = this.parts;
    const isOverdue = missed.has(chunk) && this.loading.has(chunk);
    if (!chunk.module && !isOverdue && !missedInThisTask.has(chunk) && !missed.get(chunk)?.has(element)) {
      const load = this.load(chunk);
      await (isPatient() ? load : Promise.race([load, scheduler.sleep(TIMEOUT_MS)]));
      scheduler.signal.throwIfAborted();
    }
    if (chunk.module) this.noteArrival(chunk);
    else {
      missed.set(chunk, (missed.get(chunk) ?? new WeakSet()).add(element));
      missedInThisTask.add(chunk);
    }
    return chunk.module;
  }

  startTask(): void {
    this.missedInThisTask.clear();
  }

  /** Tries again those that have failed, and waits for all. */
  async retry(): Promise<void> {
    for (const chunk of this.missed.keys()) this.load(chunk);
    await this.whenLoaded();
  }

  async whenLoaded(): Promise<void> {
    await Promise.all(this.loading.values());
    this.parts.scheduler.signal.throwIfAborted();
  }

  /** It never rejects. */
  private load(chunk: Chunk<unknown>): Promise<void> {
    const { signal, report } = this.parts.scheduler;
    const finish = () => {
      this.loading.delete(chunk);
      if (chunk.module && !signal.aborted) this.noteArrival(chunk);
    };
    const load = this.loading.get(chunk) ?? untilAborted(signal, chunk.load()).catch(report).then(finish);
    this.loading.set(chunk, load);
    return load;
  }

  private noteArrival(chunk: Chunk<unknown>): void {
    if (!this.missed.delete(chunk)) return;
    this.revision++;
    this.parts.onLateArrival();
  }
}
