/** Shows a caller's value in an error message, briefly. */
export function show(value: unknown): string {
  if (typeof value === 'string') return JSON.stringify(value.length > 40 ? `${value.slice(0, 40)}…` : value);
  if (Array.isArray(value)) {
    const items = value.slice(0, 6).map((item) => (Array.isArray(item) ? '[…]' : show(item)));
    return `[${items.join(', ')}${value.length > 6 ? ', …' : ''}]`;
  }
  if (typeof value === 'function') return 'a function';
  return typeof value === 'object' && value !== null ? 'an object' : String(value);
}

/** Throws the one form of error that bad input gets: the argument, what is allowed and what came. */
export function refuse(name: string, allowed: string, value: unknown, Kind = TypeError): never {
  throw new Kind(`snowsettle: ${name} must be ${allowed}, not ${show(value)}`);
}

export function checkNumber(name: string, value: unknown, min: number, max: number, isWhole = false): number {
  const isNumber = typeof value === 'number';
  if (isNumber && value >= min && value <= max && !(isWhole && value % 1)) return value;
  return refuse(
    name,
    `a ${isWhole ? 'whole ' : ''}number from ${min} to ${max}`,
    value,
    isNumber ? RangeError : TypeError,
  );
}

export function checkInteger(name: string, value: unknown, min: number, max: number): number {
  return checkNumber(name, value, min, max, true);
}

export function checkChoice<const T>(name: string, value: unknown, choices: readonly T[]): T {
  return choices.includes(value as T) ? (value as T) : refuse(name, choices.map(show).join(' or '), value);
}

export function checkFunction(name: string, value: unknown): void {
  if (typeof value !== 'function') refuse(name, 'a function', value);
}

/** Checks that `value` is an object with no keys but `known`, and suggests the nearest for a stray one. */
export function checkKeys(name: string, value: unknown, known: readonly string[]): void {
  if (typeof value !== 'object' || value === null || Array.isArray(value)) refuse(name, 'an object', value);
  for (const key of Object.keys(value)) {
    if (known.includes(key)) continue;
    const distance = (other: string) => editDistance(key.slice(0, 40).toLowerCase(), other.toLowerCase());
    const nearest = known.reduce((best, other) => (distance(other) < distance(best) ? other : best));
    throw new TypeError(`snowsettle: ${show(key)} is unknown in ${name}; did you mean "${nearest}"?`);
  }
}

function editDistance(a: string, b: string): number {
  let row = Array.from({ length: b.length + 1 }, (_, j) => j);
  for (let i = 0; i < a.length; i++) {
    const next = [i + 1];
    for (let j = 0; j < b.length; j++) next.push(Math.min(row[j + 1] + 1, next[j] + 1, row[j] + Number(a[i] !== b[j])));
    row = next;
  }
  return row[b.length];
}
