import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';

/** The bytes of an installed font, for a page to load as a web font. `path` picks among the files that match. */
export function fontFile(pattern, path = /./) {
  const files = execFileSync('fc-list', ['-f', '%{file}\n', pattern], { encoding: 'utf8' }).split('\n').sort();
  const file = files.find((name) => path.test(name));
  if (!file) throw new Error(`The font ${pattern} is not installed. Run: node scripts/install.js fonts`);
  return readFileSync(file);
}
