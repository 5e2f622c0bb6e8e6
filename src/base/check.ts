import leven from 'leven';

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
export function refuse(name: string, allowed: string, value: unknown, ErrorType = TypeError): never {
  throw new ErrorType(`snowsettle: ${name} must be ${allowed}, not ${show(value)}`);
}

export function checkNumber(name: string, value: unknown, min: number, max: number): number {
  if (typeof value === 'number' && value >= min && value <= max) return value;
  return refuse(name, `a number from ${min} to ${max}`, value, errorTypeOf(value));
}

export function checkInteger(name: string, value: unknown, min: number, max: number): number {
  if (typeof value === 'number' && Number.isInteger(value) && value >= min && value <= max) return value;
  return refuse(name, `a whole number from ${min} to ${max}`, value, errorTypeOf(value));
}

const errorTypeOf = (notAllowed: unknown) => (typeof notAllowed === 'number' ? RangeError : TypeError);

export function checkChoice<const T>(name: string, value: unknown, choices: readonly T[]): T {
  return choices.includes(value as T) ? (value as T) : refuse(name, choices.map(show).join(' or '), value);
}

export function checkFunction(name: string, value: unknown): void {
  if (typeof value !== 'function') refuse(name, 'a function', value);
}

/** Checks that `value` is an object with no keys but `known`. */
export function checkKeys(name: string, value: unknown, known: readonly string[]): void {
  if (typeof value !== 'object' || value === null || Array.isArray(value)) refuse(name, 'an object', value);
  for (const key of Object.keys(value)) {
    if (known.includes(key)) continue;
    const meant = nearMiss(key, known);
    throw new TypeError(`snowsettle: ${show(key)} is unknown in ${name}${meant ? `; did you mean "${meant}"?` : ''}`);
  }
}

/** The known name that `typed` is a slip for, if there is one. A wild guess would only mislead. */
function nearMiss(typed: string, known: readonly string[]): string | undefined {
  const plain = (name: string) => name.slice(0, 40).toLowerCase().replace(/[-_ ]/g, '');
  const sorted = (name: string) => [...plain(name)].sort().join('');
  const slips = (name: string) => leven(plain(typed), plain(name));
  const isNear = (name: string) =>
    slips(name) <= plain(name).length / 4 ||
    // Swapped letters count as two slips, which is too many for a short name.
    sorted(typed) === sorted(name) ||
    // One word of the name, as in `depth` for `maxDepth`.
    name.split(/-|(?=[A-Z])/).some((word) => word.length > 2 && plain(word) === plain(typed));
  return known.filter(isNear).sort((a, b) => slips(a) - slips(b))[0];
}
