import { outsideZones } from '../base/zone.ts';
import type { PageSnow } from './api.ts';
import { joinSnow } from './calls.ts';
import { checkPageOptions, type PageSnowOptions } from './options.ts';
import { AUTO, checkTargets } from './wanted.ts';

/**
 * Lets snow fall over the page and settle on `targets`. By default it chooses them itself. That choice, like a selector,
 * also takes in the elements that come later. The same call made again gives another handle on the same snow.
 */
export function snowOn(targets: string | Element | Iterable<Element> = AUTO, options: PageSnowOptions = {}): PageSnow {
  if (typeof document === 'undefined') throw new Error('snowsettle: snowOn needs a page, so call it in the browser');
  const wanted = checkTargets(targets);
  const checked = checkPageOptions(options);
  // Observers and promises made here would otherwise call back into the caller's zone for as long as the snow falls.
  return outsideZones(() => joinSnow(wanted, checked, options.onError));
}
