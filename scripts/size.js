// Prints what a browser fetches of the built library, gzipped.
import { join } from 'node:path';
import { gzippedSize, measureFetched } from './fetched.js';
import { ROOT } from './system.js';

const DIST = join(ROOT, 'dist');
const kB = (bytes) => `${(bytes / 1000).toFixed(1)} kB`;

for (const [name, { files, bytes }] of Object.entries(await measureFetched(DIST))) {
  console.log(`${name}: ${kB(bytes)}`);
  console.log(`  ${files.map((file) => `${file} ${kB(gzippedSize(join(DIST, file)))}`).join(', ')}`);
}
console.log(`\`record\` adds: ${kB(gzippedSize(join(DIST, 'video.js')))}`);
