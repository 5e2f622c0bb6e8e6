// The manual as data: its pages, and the fenced blocks in them.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../../scripts/system.js';
import { filesIn } from '../support/tree.js';

export const textOf = (file) => readFileSync(join(ROOT, file), 'utf8').replaceAll('\r\n', '\n');

export const PAGES = ['README.md', ...filesIn(join(ROOT, 'docs')).map((name) => `docs/${name}`)].filter((file) =>
  file.endsWith('.md'),
);

const HEADING_OR_BLOCK = /^#+ ([^\n]*)|^( *)```(\w*)\n(.*?)^\2```$/gms;

function blocksOf(file) {
  const blocks = [];
  let heading;
  for (const [, title, , language, code] of textOf(file).matchAll(HEADING_OR_BLOCK)) {
    if (title) heading = title.replaceAll('`', '');
    else blocks.push({ place: `${file}, ${heading}`, language, code });
  }
  return blocks;
}

/** Each has a `place`, which is its page and its heading, a `language` and its `code`. */
export const BLOCKS = PAGES.flatMap(blocksOf);

/** The code of the one block in this place and language. */
export function codeAt(place, language) {
  const found = BLOCKS.filter((block) => block.place === place && block.language === language);
  if (found.length !== 1) throw new Error(`"${place}" has ${found.length} blocks of ${language}, not one`);
  return found[0].code;
}

/** What may follow the `#` of a link to this page: its headings, as GitHub spells them. */
export function anchorsOf(file) {
  const titles = [...textOf(file).matchAll(HEADING_OR_BLOCK)].flatMap(([, title]) => title ?? []);
  return titles.map((title) =>
    title
      .toLowerCase()
      .replace(/[^\w -]/g, '')
      .replaceAll(' ', '-'),
  );
}

/** The rows of the tables whose first column has this title, as lists of cells. */
export function rowsOf(file, title) {
  const tables = textOf(file).match(/^(\|.*\n)+/gm) ?? [];
  const cellsOf = (line) => line.slice(2, -2).split(' | ');
  return tables
    .filter((table) => table.startsWith(`| ${title} |`))
    .flatMap((table) => table.trim().split('\n').slice(2).map(cellsOf));
}
