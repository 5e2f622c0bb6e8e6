// Listeners and observers that end with a signal, and that wake no framework's zone.
import { native } from './native.ts';
import { outsideZones } from './zone.ts';

/** Calls `undo` once the signal aborts, or now if it has. Returns what calls that off. */
export function onAbort(signal: AbortSignal, undo: () => void): () => void {
  const cancel = () => signal.removeEventListener('abort', listener);
  const listener = () => {
    cancel();
    undo();
  };
  if (signal.aborted) undo();
  else outsideZones(() => signal.addEventListener('abort', listener));
  return cancel;
}

/** A controller that also aborts with `signal`. */
export function controllerUnder(signal: AbortSignal): AbortController {
  const controller = new AbortController();
  const cancel = onAbort(signal, () => controller.abort());
  onAbort(controller.signal, cancel);
  return controller;
}

/** Passively, and before the page's own listeners, which can then neither be delayed nor hide the event. */
export function listen(signal: AbortSignal, target: EventTarget, types: string, listener: (event: Event) => void) {
  for (const type of types.split(' ')) {
    // Given the signal as an option, older versions of zone.js would drop the page's listeners along with this one.
    outsideZones(() => native(target).addEventListener(type, listener, { capture: true, passive: true }));
    onAbort(signal, () => native(target).removeEventListener(type, listener, true));
  }
}

/** An observer's callback belongs to the zone in which the observer was made. */
export function observerUntil<Observer extends { disconnect(): void }>(signal: AbortSignal, create: () => Observer) {
  const observer = outsideZones(create);
  onAbort(signal, () => observer.disconnect());
  return observer;
}

/** Calls back if a promise settles before the signal aborts. One that never does keeps nothing alive after that. */
export function onSettled(signal: AbortSignal, promise: Promise<unknown>, callback?: () => void): void {
  const cancel = onAbort(signal, () => {
    callback = undefined;
  });
  const settle = () => {
    cancel();
    callback?.();
  };
  promise.then(settle, settle);
}

/** Settles as the promise does, or resolves to undefined once the signal aborts. */
export function untilAborted<Value>(signal: AbortSignal, promise: Promise<Value>): Promise<Value | undefined> {
  return new Promise((resolve, reject) => {
    const cancel = onAbort(signal, () => resolve(undefined));
    promise.then(resolve, reject).then(cancel);
  });
}

/** The same callback, whose faults go to `onError` and never reach the page. */
export function guarded<Values extends unknown[]>(
  onError: (error: Error) => void,
  callback: (...values: Values) => void,
): (...values: Values) => void {
  return (...values) => {
    try {
      callback(...values);
    } catch (error) {
      onError(error as Error);
    }
  };
}
