import { doc } from '../../base/native.ts';
import { outsideZones } from '../../base/zone.ts';
import { clock } from './clock.ts';
import { type Guest, isGuest } from './guest.ts';
import { isParsed } from './root.ts';
import { isInPage } from './tree.ts';

/** After this many evictions in a row, each within this time of the return, the page is taken at its word. */
const MOST_EVICTIONS = 5;
const SHORT_STAY_MS = 500;

interface Stay {
  since: number;
  /** The page's own children of the body, which a router would take away too. */
  neighbours: Element[];
  hasOutlastedTask: boolean;
}

/** Keeps an element of ours in the page: it comes back after a router has swapped the body, but it does not fight. */
export class Attachment {
  private readonly guest: Guest;
  private readonly append: () => void;
  private readonly onGiveUp: (message: string) => void;
  private stay?: Stay;
  private evictions = 0;

  constructor(guest: Guest, append: () => void, onGiveUp: Attachment['onGiveUp']) {
    this.guest = guest;
    this.append = append;
    this.onGiveUp = onGiveUp;
  }

  keep(): void {
    const { guest, stay } = this;
    if (isInPage(guest) || !isParsed() || !doc.documentElement || this.evictions >= MOST_EVICTIONS) return;
    this.evictions = stay && wasEvicted(stay) ? this.evictions + 1 : 0;
    if (this.evictions < MOST_EVICTIONS) this.enter();
    else this.onGiveUp(`the snow has stopped, as a script of the page keeps removing <${guest.localName}>`);
  }

  private enter(): void {
    const neighbours = [...(doc.body?.children ?? [])].filter((child) => !isGuest(child));
    this.append();
    const stay = { since: clock.now(), neighbours, hasOutlastedTask: false };
    const look = () => {
      stay.hasOutlastedTask = isInPage(this.guest);
    };
    outsideZones(() => clock.setTimer(look, 0));
    this.stay = stay;
  }
}

function wasEvicted({ since, neighbours, hasOutlastedTask }: Stay): boolean {
  return !hasOutlastedTask || (clock.now() - since < SHORT_STAY_MS && neighbours.every(isInPage));
}
