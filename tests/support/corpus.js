// The outside test files that SNOW_CORPUS names, for tests that run in the browser.
import { inject } from 'vitest';
import { commands } from 'vitest/browser';

export const hasCorpus = inject('hasCorpus');

/** The sorted file names in a folder such as 'svg/wild'. None without a corpus. */
export const listCorpus = async (folder) => (hasCorpus ? commands.listCorpus(folder) : []);

/** The text of a file such as 'polygons/dude.json'. */
export const readCorpus = (path) => commands.readCorpus(path);
