// Old libraries on a host page replace `Array.from`, and Prototype.js deletes an array's `entries`. These stand in.

export function times<Item>(count: number, make: (index: number) => Item): Item[] {
  const items = [];
  for (let index = 0; index < count; index++) items.push(make(index));
  return items;
}

export function* indexed<Item>(items: Iterable<Item>): Generator<[number, Item]> {
  let index = 0;
  for (const item of items) yield [index++, item];
}
