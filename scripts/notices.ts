// The notice at the head of each built file: what is bundled in it, and under which licences.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

const ROOT = join(import.meta.dirname, '..');
const PACKAGE_FOLDER = /^.*node_modules[\\/](?:@[^\\/]+[\\/])?[^\\/]+/;

interface Package {
  name: string;
  version: string;
  license: string;
  repository: { url: string };
  licenceText: string;
}

function read(folder: string): Package {
  const licence = readdirSync(folder).find((name) => /^licen[cs]e/i.test(name)) as string;
  const licenceText = readFileSync(join(folder, licence), 'utf8').trim();
  return { ...JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8')), licenceText };
}

function packagesIn(moduleIds: string[]): Package[] {
  const folders = new Set(moduleIds.flatMap((id) => PACKAGE_FOLDER.exec(id)?.[0] ?? []));
  // Its own entry in package.json covers what it bundles too.
  return [{ ...read(ROOT), license: 'MIT' }, ...[...folders].sort().map(read)];
}

function summaryOf({ name, version, license, repository, licenceText }: Package): string {
  const title = `${name} ${version}, ${license}.`;
  if (license !== 'MPL-2.0') return `${title} ${/^Copyright .*/m.exec(licenceText)?.[0]}`;
  const source = repository.url.replace(/^git\+|\.git$/g, '');
  return `${title} Its terms are at https://mozilla.org/MPL/2.0/, and its source is at ${source}`;
}

const comment = (paragraphs: string[], gap: string) => `/*! ${paragraphs.join(gap)} */`;

/** For a file that is copied along with the others, and so with the licences' texts. */
export function briefNotice({ moduleIds }: { moduleIds: string[] }): string {
  const summaries = packagesIn(moduleIds).map(summaryOf);
  return comment(summaries.length > 1 ? [...summaries, 'See THIRD-PARTY-LICENSES.md'] : summaries, '\n');
}

/** For a file that is copied alone. */
export function fullNotice({ moduleIds }: { moduleIds: string[] }): string {
  const texts = packagesIn(moduleIds).map(({ name, version, licenceText }) => `${name} ${version}\n\n${licenceText}`);
  return comment(texts, '\n\n\n');
}
