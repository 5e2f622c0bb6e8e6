// A page may load the library twice, and a router may run its script again for each page.

/**
 * The one value of this name for every copy of the library on the page. Copies of other versions will use it too, so a
 * change to its shape needs a new name.
 */
export function sharedByCopies<Value>(name: string, initial: Value): Value {
  const values = globalThis as unknown as Record<symbol, Value>;
  const key = Symbol.for(`snowsettle.${name}`);
  values[key] ??= initial;
  return values[key];
}
