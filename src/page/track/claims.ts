import { onAbort } from '../../base/signal.ts';
import { sharedByCopies } from '../copies.ts';
import { flatContains } from '../dom/tree.ts';

/** One snow's hold on its targets. Other copies of the library call it too. */
interface Claim {
  readonly container?: Element;
  has(element: Element): boolean;
  /** Hears that a snow in a container inside its own has gained or lost targets. */
  onChange(): void;
}

/** Where two snows want one target, that of the innermost container gets it. */
export class Claims {
  private readonly all = sharedByCopies('claims.1', new Set<Claim>());
  private readonly own: Claim;

  constructor(signal: AbortSignal, own: Claim) {
    this.own = own;
    this.all.add(own);
    onAbort(signal, () => {
      this.all.delete(own);
      this.announce();
    });
  }

  isTaken(element: Element): boolean {
    return [...this.all].some((other) => isInside(other, this.own) && other.has(element));
  }

  announce(): void {
    for (const other of this.all) if (isInside(this.own, other)) other.onChange();
  }
}

const isInside = ({ container: inner }: Claim, { container: outer }: Claim) =>
  !!inner && inner !== outer && (!outer || flatContains(outer, inner));
