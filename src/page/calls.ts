// A router runs a footer's script again for each page. So equal calls share one snow, which lasts while any holds it.
import { sharedByCopies } from './copies.ts';
import { handleOn, type PageSnow } from './handle.ts';
import { Keeper } from './keeper.ts';
import type { CheckedOptions } from './options.ts';
import type { Wanted } from './track/selection.ts';

type Report = (error: Error) => void;

interface Owner {
  report: Report;
  /** As it was given. Owners with the same one, or with none, hear of a fault once between them. */
  onError?: Report;
}

interface SharedSnow {
  readonly call: unknown;
  /** Whether it has not ended, and is in season. */
  isOpen(): boolean;
  join(owner: Owner): PageSnow;
}

export function joinSnow(wanted: Wanted, options: CheckedOptions, onError?: Report): PageSnow {
  const snows = sharedByCopies('snows.1', new Set<SharedSnow>());
  const { report, ...comparable } = options;
  const call = [typeof wanted === 'string' ? wanted : [...wanted], comparable];
  for (const snow of snows) if (!snow.isOpen()) snows.delete(snow);
  const known = [...snows].find((snow) => isEqual(snow.call, call));
  if (known) return known.join({ report, onError });

  const owners = new Set<Owner>([{ report, onError }]);
  const reportToAll = (error: Error) => {
    for (const one of new Map([...owners].map((owner) => [owner.onError, owner.report])).values()) one(error);
  };
  const keeper = new Keeper(wanted, { ...options, report: reportToAll });
  const handleFor = (owner: Owner) =>
    handleOn(keeper, () => {
      owners.delete(owner);
      if (owners.size > 0) return;
      snows.delete(shared);
      keeper.end();
    });
  const shared: SharedSnow = {
    call,
    isOpen: () => keeper.isInSeason && !keeper.ended,
    join(owner) {
      owners.add(owner);
      keeper.renew();
      return handleFor(owner);
    },
  };
  snows.add(shared);
  return handleFor([...owners][0]);
}

/** Lists and plain objects go by what they hold, and images that are in no page, as sprites are, by their address. */
function isEqual(a: unknown, b: unknown): boolean {
  if (isLooseImage(a) && isLooseImage(b)) return a.src === b.src;
  if (!isData(a) || !isData(b)) return a === b;
  return [...Object.keys(a), ...Object.keys(b)].every((key) => isEqual(a[key], b[key]));
}

const isData = (value: unknown): value is Record<string, unknown> =>
  Array.isArray(value) || (value as object | null)?.constructor === Object;

const isLooseImage = (value: unknown): value is HTMLImageElement =>
  value instanceof HTMLImageElement && !value.parentNode && !!value.src;
