import type { Lifetime } from '../dom/lifetime.ts';

export type Tree = Document | ShadowRoot;

/** The document, and the shadow roots that have been met in it. Neither mutations nor most events leave a shadow root. */
export class Trees {
  private watch: (tree: Tree) => () => void = () => () => {};
  /** Each with the undo of its watch. */
  private readonly watched = new Map<Tree, () => void>();
  private readonly visited = new Set<Tree>();
  private readonly awaited = new WeakSet<Element>();
  private readonly life: Lifetime;
  private readonly onUpgrade: (element: Element) => void;

  constructor(life: Lifetime, onUpgrade: Trees['onUpgrade']) {
    this.life = life;
    this.onUpgrade = onUpgrade;
  }

  /** Calls `watch` for the document, and from now on for each shadow root. It returns its undo. */
  start(watch: Trees['watch']): void {
    this.watch = watch;
    this.add(document);
  }

  visit(element: Element): void {
    const { shadowRoot, parentNode, localName } = element;
    if (shadowRoot) this.add(shadowRoot);
    // This is the only way into a closed one.
    if (parentNode?.nodeType === Node.DOCUMENT_FRAGMENT_NODE && element.isConnected) this.add(parentNode as ShadowRoot);
    if (!localName.includes('-') || this.awaited.has(element) || element.matches(':defined')) return;
    // An element that is defined late gains its shadow root without a mutation.
    this.awaited.add(element);
    customElements.whenDefined(localName).then(() => this.life.ended || this.onUpgrade(element));
  }

  animations(): Animation[] {
    return [...this.watched.keys()].flatMap((tree) => tree.getAnimations());
  }

  /** Lets go of the shadow roots that have not been met since the last sweep. */
  sweep(): void {
    for (const [tree, undo] of this.watched) {
      if (tree === document || this.visited.has(tree)) continue;
      undo();
      this.watched.delete(tree);
    }
    this.visited.clear();
  }

  private add(tree: Tree): void {
    this.visited.add(tree);
    if (!this.watched.has(tree) && !this.life.ended) this.watched.set(tree, this.watch(tree));
  }
}
