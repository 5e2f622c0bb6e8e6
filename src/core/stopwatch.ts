/** The main thread's time on some work, as a recent mean for each step. */
export class Stopwatch {
  meanMs = 0;
  private stepMs = 0;

  measure(work: () => void): void {
    const started = performance.now();
    work();
    this.stepMs += performance.now() - started;
  }

  endStep(): void {
    this.meanMs += (this.stepMs - this.meanMs) / 8;
    this.stepMs = 0;
  }
}
