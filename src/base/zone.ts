interface Zones {
  Zone?: { root?: { run?<Result>(action: () => Result): Result } };
}

/**
 * Under zone.js a callback runs in the zone that scheduled it, and Angular then checks the whole application. Whatever
 * `action` schedules or listens to belongs to the root zone, which nobody watches.
 */
export function outsideZones<Result>(action: () => Result): Result {
  const root = (globalThis as Zones).Zone?.root;
  return root?.run ? root.run(action) : action();
}
