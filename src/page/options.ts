import { checkKeys } from '../base/check.ts';
import type { StartOptions } from '../core/api.ts';
import { checkCanvasless, OPTION_NAMES } from '../core/light.ts';
import { flag, type Kind, whole } from '../settings/kinds.ts';
import type { Settings, SettingsInput } from '../settings/settings.ts';
import { isSwitch } from '../settings/text.ts';
import { TOP_Z } from './dom/guest.ts';
import { checkElement, checkSelector } from './dom/selector.ts';
import { season } from './season.ts';

/** The options that `snowOn` has and `createSnow` lacks. */
export interface PageOptions {
  /** The overlay's z-index. By default it is above every target, and under a header or dialog that is above them all. */
  zIndex?: number;
  /** Draws each outline and its ledges, and names what `'auto'` took each target for. */
  debug?: boolean;
  /** Keeps the snow inside this element, or inside the first that matches. */
  container?: Element | string;
  /** The first and the last day on which it snows, as in `['12-01', '01-06']`. */
  season?: readonly [first: string, last: string] | string;
  /** Lets the visitor switch the snow off, and remembers that. `true` adds a button; or name your own. */
  toggle?: boolean | Element | string;
}

export interface PageSnowOptions extends SettingsInput, StartOptions, PageOptions {}

function elementOr(allowed: string) {
  return (name: string, given: unknown) =>
    typeof given === 'string' ? checkSelector(name, given) : checkElement(name, given, allowed);
}

const container: Kind<Element | string> = {
  check: elementOr('a selector, or an element of this page'),
  read: (_, text) => text,
};

const checkControl = elementOr('true, false, a selector, or an element of this page');
const toggle: Kind<boolean | Element | string> = {
  check: (name, given) => (typeof given === 'boolean' ? given : checkControl(name, given)),
  read: (name, text) => (isSwitch(name, text) ? flag.read?.(name, text) : text),
};

export const PAGE_KINDS = { zIndex: whole(-TOP_Z, TOP_Z), debug: flag, container, season, toggle };

/** For a page that people read: a light, slow fall, mostly behind what they read, with piles there on arrival. */
export const PAGE_DEFAULTS: Partial<Settings> = {
  size: [1.5, 48],
  speed: [24, 100],
  opacity: 0.9,
  front: 0.2,
  cover: 0.6,
};

/** A count of `'auto'` stands for a fifth of the flakes that a scene would get. */
export const PAGE_PROFILE = { density: 0.2, isFrugal: true };

export type CheckedOptions = ReturnType<typeof checkPageOptions>;

/** All are checked at the call, so a mistake shows in summer too. */
export function checkPageOptions(options: PageSnowOptions) {
  checkKeys('the options of snowOn', options, [...OPTION_NAMES, ...Object.keys(PAGE_KINDS)]);
  const given = Object.entries(options).filter(([name, value]) => value !== undefined && !(name in PAGE_KINDS));
  const optional = <Value>(name: keyof PageOptions, kind: Kind<Value>) =>
    options[name] === undefined ? undefined : kind.check(name, options[name]);
  return {
    ...checkCanvasless({ ...PAGE_DEFAULTS, ...Object.fromEntries(given) }),
    seed: options.seed,
    zIndex: optional('zIndex', PAGE_KINDS.zIndex),
    debug: optional('debug', flag),
    container: optional('container', container),
    season: optional('season', season),
    toggle: optional('toggle', toggle),
  };
}
