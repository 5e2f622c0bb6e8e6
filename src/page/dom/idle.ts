import { doc } from '../../base/native.ts';
import { controllerUnder, listen, onAbort } from '../../base/signal.ts';

/** One request that hangs keeps a page from ever loading, and a busy page is never idle. */
const LONGEST_LOAD_MS = 10_000;
const LONGEST_BUSY_MS = 2000;

/** Resolves once the page has loaded and is idle, or on an abort. */
export function whenIdle(signal: AbortSignal): Promise<void> {
  const waiting = controllerUnder(signal);
  const end = () => waiting.abort();
  function after(milliseconds: number, callback: () => void): void {
    const id = setTimeout(callback, milliseconds);
    onAbort(waiting.signal, () => clearTimeout(id));
  }
  function awaitIdle(): void {
    // Safari has no idle callbacks.
    if (typeof requestIdleCallback !== 'function') after(0, end);
    else {
      const id = requestIdleCallback(end, { timeout: LONGEST_BUSY_MS });
      onAbort(waiting.signal, () => cancelIdleCallback(id));
    }
  }
  if (doc.readyState === 'complete') awaitIdle();
  else {
    listen(waiting.signal, window, 'load', awaitIdle);
    after(LONGEST_LOAD_MS, awaitIdle);
  }
  return new Promise((resolve) => onAbort(waiting.signal, resolve));
}
