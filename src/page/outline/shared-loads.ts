import type { Scheduler } from '../dom/scheduler.ts';

const MOST_KEPT = 200;
const kept = new WeakMap<Scheduler, Map<string, Promise<unknown>>>();

/** Loads once what many elements share, such as a sprite sheet. */
export function shared<T>(scheduler: Scheduler, key: string, load: () => Promise<T>): Promise<T> {
  const loads = kept.get(scheduler) ?? new Map<string, Promise<unknown>>();
  const loading = (loads.get(key) as Promise<T> | undefined) ?? load();
  loads.delete(key);
  kept.set(scheduler, loads.set(key, loading));
  if (loads.size > MOST_KEPT) loads.delete(loads.keys().next().value as string);
  return loading;
}
