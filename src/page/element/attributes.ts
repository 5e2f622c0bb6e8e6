// The attributes of <snow-settle>: one for each option of snowOn that text can express.
import { fromText, type Kind } from '../../settings/kinds.ts';
import { DEFAULTS, SCHEMA, SETTING_NAMES, START_KINDS } from '../../settings/schema.ts';
import { PAGE_DEFAULTS, PAGE_KINDS } from '../options.ts';

const KINDS: Record<string, Kind<unknown>> = {
  ...Object.fromEntries(SETTING_NAMES.map((name) => [name, SCHEMA[name].kind])),
  ...START_KINDS,
  ...PAGE_KINDS,
};
const UNSET: Record<string, unknown> = { ...DEFAULTS, ...PAGE_DEFAULTS };

/** The option that each attribute sets. HTML turns a typed `maxDepth` into `maxdepth`, so that works beside `max-depth`. */
export const OPTION_OF = new Map(
  Object.keys(KINDS)
    .filter((option) => KINDS[option].read)
    .flatMap((option) => [
      [option.replace(/[A-Z]/g, '-$&').toLowerCase(), option],
      [option.toLowerCase(), option],
    ]),
);

/** An attribute's value, or its default once it is removed. Throws an error that names the cause if it is bad. */
export function readAttribute(name: string, text: string | null): unknown {
  const option = OPTION_OF.get(name) as string;
  return text === null ? UNSET[option] : fromText(KINDS[option], name, text, UNSET[option]);
}
