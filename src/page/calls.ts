// A router runs a footer's script again for each page. So equal calls share one snow, which lasts while any holds it.
import type { PageSnow } from './api.ts';
import { PageController } from './controller.ts';
import { sharedByCopies } from './copies.ts';
import { isElement, isInPage } from './dom/tree.ts';
import { handleOn } from './handle.ts';
import type { CheckedOptions } from './options.ts';
import type { Wanted } from './wanted.ts';

type Report = (error: Error) => void;

interface Owner {
  report: Report;
  /** As it was given. Owners with the same one, or with none, hear of a fault once between them. */
  onError?: Report;
}

/** The arguments of `snowOn`. Its elements stand apart, since each page of a router has its own. */
interface Call {
  values: unknown;
  elements: Element[];
  /** Those that were in the page. */
  placed: Element[];
}

interface SharedSnow {
  readonly call: Call;
  /** Whether it has not ended, and is in season. */
  isOpen(): boolean;
  join(owner: Owner): PageSnow;
  end(): void;
}

export function joinSnow(wanted: Wanted, options: CheckedOptions, onError?: Report): PageSnow {
  const snows = sharedByCopies('snows.1', new Set<SharedSnow>());
  const call = callOf(wanted, options);
  const owner = { report: options.report, onError };
  for (const snow of snows) {
    if (!snow.isOpen()) snows.delete(snow);
    else if (isSame(call, snow.call)) return snow.join(owner);
    else if (supersedes(call, snow.call)) snow.end();
  }

  const owners = new Set<Owner>([owner]);
  const reportToAll = (error: Error) => {
    for (const report of new Map([...owners].map((one) => [one.onError, one.report])).values()) report(error);
  };
  const controller = new PageController(wanted, { ...options, report: reportToAll });
  const handleFor = (holder: Owner) =>
    handleOn(controller, () => {
      owners.delete(holder);
      if (owners.size === 0) shared.end();
    });
  const shared: SharedSnow = {
    call,
    isOpen: () => controller.isInSeason && !controller.ended,
    join(newcomer) {
      owners.add(newcomer);
      controller.renew();
      return handleFor(newcomer);
    },
    end() {
      snows.delete(shared);
      controller.end();
    },
  };
  snows.add(shared);
  return handleFor(owner);
}

function callOf(wanted: Wanted, { report, toggle, container, ...others }: CheckedOptions): Call {
  const targets = typeof wanted === 'string' ? [wanted] : [...wanted];
  const elements = [toggle, container, ...targets].filter(isElement);
  const rest = [toggle, container, targets[0]].map((value) => (isElement(value) ? null : value));
  return { values: [rest, others], elements, placed: elements.filter(isInPage) };
}

const isSame = (a: Call, b: Call) => isEqual([a.values, a.elements], [b.values, b.elements]);

/** Whether it is the same call, made for the next page. */
function supersedes(call: Call, earlier: Call): boolean {
  const dropped = earlier.placed.filter((element) => !call.elements.includes(element));
  return dropped.length > 0 && !dropped.some(isInPage) && isEqual(call.values, earlier.values);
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
