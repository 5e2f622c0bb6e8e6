export interface FrameListeners {
  /** Called before each step, with its length in seconds. */
  readonly step: Listeners<number>;
  /** Called after those, and before a draw that takes no step. */
  readonly draw: Listeners;
}

/** Callbacks that run inside a frame. One that throws stops neither the frame nor the others. */
export class Listeners<Value = void> {
  /** Replaced, never changed, so a listener may add or remove listeners while they are called. */
  private entries: readonly { listener: (value: Value) => void }[] = [];
  private readonly onError: (error: Error) => void;

  constructor(onError: (error: Error) => void) {
    this.onError = onError;
  }

  /** Returns its undo. A function that is added twice is called twice, and each undo removes one. */
  add(listener: (value: Value) => void): () => void {
    const entry = { listener };
    this.entries = [...this.entries, entry];
    return () => {
      this.entries = this.entries.filter((other) => other !== entry);
    };
  }

  call(value: Value): void {
    for (const { listener } of this.entries) {
      try {
        listener(value);
      } catch (error) {
        this.onError(error instanceof Error ? error : new Error(String(error)));
      }
    }
  }

  clear(): void {
    this.entries = [];
  }
}
