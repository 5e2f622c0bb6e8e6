import { Downloads } from '../../dom/downloads.ts';
import type { Scheduler } from '../../dom/scheduler.ts';
import { fetchPicture } from '../../picture/bytes.ts';
import { loadSvg } from '../../picture/image.ts';
import { readSvg, rootOf } from '../../picture/svg-file.ts';
import { shared } from '../shared-loads.ts';

const SYMBOL = /<symbol\b[^>]*?\sid\s*=\s*["']([^"']+)["'](?:[^>]*[^/>])?>.*?<\/symbol>/gs;
/** What comes before an id, where it is given and where it is referred to. */
const BEFORE_ID = /\sid\s*=\s*["']|href\s*=\s*["']#|url\(\s*["']?#/g;

/** The files that a picture's `<use>` elements refer to. They stay text: a parsed style breaks a strict policy. */
export class Sprites {
  /** The ids that are used, by file. */
  private readonly files = new Map<string, Set<string>>();
  private readonly scheduler: Scheduler;

  constructor(scheduler: Scheduler) {
    this.scheduler = scheduler;
  }

  /** Notes an address such as `/icons.svg#cart`, and returns the reference to its copy. */
  use(address: string): string {
    const [url, id] = address.split('#');
    this.files.set(url, (this.files.get(url) ?? new Set<string>()).add(id));
    return `#${prefixOf([...this.files.keys()].indexOf(url))}${id}`;
  }

  async markup(faults: Set<string>): Promise<string> {
    const sheets = [...this.files].map(async ([url, ids], index) => {
      const download = shared(this.scheduler, `sprites ${url}`, () => readSheet(url).catch(() => ''));
      const sheet = await Downloads.of(this.scheduler).awaitBriefly(download);
      if (sheet === undefined) return '';
      if (!sheet) faults.add(`gets no snow on what it uses from ${url}, which cannot be read: put that in the page`);
      // A sheet may hold hundreds of icons, which would all be parsed for each one that is traced.
      const linked = new Set([...sheet.matchAll(/#([^\s"')]+)/g)].map(([, id]) => id));
      const needed = sheet.replace(SYMBOL, (symbol, id) => (ids.has(id) || linked.has(id) ? symbol : ''));
      return needed.replace(BEFORE_ID, `$&${prefixOf(index)}`);
    });
    return (await Promise.all(sheets)).join('');
  }
}

/** Keeps the ids of each file apart from the page's, and from each other's. */
const prefixOf = (index: number) => `snowsettle-${index}-`;

/** Empty unless the file's root can stand inside another SVG. */
async function readSheet(url: string): Promise<string> {
  const file = await readSvg(await fetchPicture(url, 'force-cache'));
  const markup = file ? rootOf(file) : '';
  return markup && (await loadSvg(markup)) ? markup : '';
}
