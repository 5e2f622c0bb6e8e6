const PATIENCE_MS = 30_000;

const show = (value) => JSON.stringify(value)?.slice(0, 300);

export function ok(condition, claim) {
  if (!condition) throw new Error(`Not so: ${claim}`);
}

/** A plain object may have more keys than are expected, since a release may add some. */
function matches(actual, expected) {
  if (Array.isArray(expected)) {
    return actual?.length === expected.length && expected.every((item, i) => matches(actual[i], item));
  }
  if (expected?.constructor === Object)
    return Object.keys(expected).every((key) => matches(actual?.[key], expected[key]));
  return typeof expected === 'number' && typeof actual === 'number'
    ? Math.abs(actual - expected) < 1e-6
    : actual === expected;
}

export function same(actual, expected, what) {
  ok(matches(actual, expected), `${what} should be ${show(expected)}, and is ${show(actual)}`);
}

export function near(actual, expected, margin, what) {
  const isNear = expected.every((value, i) => Math.abs(actual[i] - value) <= margin);
  ok(isNear, `${what} should be within ${margin} of ${show(expected)}, and is ${show(actual)}`);
}

/** Waits for something that must happen, however slow the machine. */
export async function until(condition, claim) {
  const end = performance.now() + PATIENCE_MS;
  while (!(await condition())) {
    ok(performance.now() < end, claim);
    await new Promise((resolve) => setTimeout(resolve, 10));
  }
}

export async function refuses(action, Kind, naming) {
  let error;
  try {
    await action();
  } catch (thrown) {
    error = thrown;
  }
  ok(
    error instanceof Kind && naming.test(error.message),
    `${action} gives a ${Kind.name} with ${naming}, not ${error}`,
  );
}
