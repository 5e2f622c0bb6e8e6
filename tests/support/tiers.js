// What is too long for every commit. `npm run test:release` runs it, and `.ci/run` only its smoke tests.

/** Options for a test or a suite. */
export const RELEASE = { tags: ['release'] };
const SMOKE = { tags: ['release', 'smoke'] };

/** Like `test.each` or `describe.each`, for rows that cost seconds. By default the first is the smoke test. */
export function sweep(testOrDescribe, rows, isSmoke = (_, index) => index === 0) {
  return (name, run) => {
    for (const [index, row] of rows.entries()) {
      testOrDescribe.each([row])(name, isSmoke(row, index) ? SMOKE : RELEASE, run);
    }
  };
}
