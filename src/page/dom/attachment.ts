import { doc } from '../../base/native.ts';
import { outsideZones } from '../../base/zone.ts';
import { clock } from './clock.ts';
import { type Guest, isGuest } from './guest.ts';
import { isParsed } from './root.ts';
import { isInPage } from './tree.ts';

/** A removal this soon after the return is an answer to it. Slower ones, such as a router's, do no harm. */
const ANSWER_MS = 100;
/** After this many answers in a row the page is taken at its word. */
const MOST_ANSWERS = 5;
/** A script that rewrites the whole body several times in one task means no harm either, so that is borne for longer. */
const MOST_REWRITES = 50;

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
  private answers = 0;
  private hasGivenUp = false;

  constructor(guest: Guest, append: () => void, onGiveUp: Attachment['onGiveUp']) {
    this.guest = guest;
    this.append = append;
    this.onGiveUp = onGiveUp;
  }

  keep(): void {
    const { guest, stay } = this;
    if (isInPage(guest) || !isParsed() || !doc.documentElement || this.hasGivenUp) return;
    const isRewrite = !stay?.neighbours.every(isInPage);
    const isAnswer = stay && (!stay.hasOutlastedTask || (!isRewrite && clock.now() - stay.since < ANSWER_MS));
    this.answers = isAnswer ? this.answers + 1 : 0;
    this.hasGivenUp = this.answers >= (isRewrite ? MOST_REWRITES : MOST_ANSWERS);
    if (this.hasGivenUp)
      this.onGiveUp(`the snow has stopped, as a script of the page keeps removing <${guest.localName}>`);
    else this.enter();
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
