// Runs the programs that were written against a release, on the packed tarball. This file may change; they may not.
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { filesIn } from '../support/tree.js';
import { SUITES } from './2d8c108/index.js';
import { startHost } from './host.js';

const FROZEN = join(import.meta.dirname, '2d8c108');
const DIGEST = '77480521fffc7d6a9c45a65dab5544e834c5884d8a6e8afbf800503e2d707df9';

test('the programs of 2d8c108 have not been edited', () => {
  const hash = createHash('sha256');
  for (const file of filesIn(FROZEN)) {
    hash.update(`${file}\0${readFileSync(join(FROZEN, file), 'utf8').replaceAll('\r\n', '\n')}\0`);
  }
  expect(hash.digest('hex'), 'undo the edit, and mend the library instead').toBe(DIGEST);
});

describe('2d8c108', () => {
  let host;
  beforeAll(async () => {
    host = await startHost(FROZEN);
  });
  afterAll(() => host?.close());

  for (const [suite, checks] of Object.entries(SUITES)) {
    describe(suite, () => {
      for (const [name, check] of Object.entries(checks)) test(name, () => check(host));
    });
  }
});
