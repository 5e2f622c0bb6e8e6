import { doc, native } from '../../base/native.ts';
import { controllerUnder, onSettled } from '../../base/signal.ts';
import type { Scheduler } from '../dom/scheduler.ts';

export type Tree = Document | ShadowRoot;

const MOST_ANIMATIONS = 100;
const SKIPS_PER_ANIMATION = 10;

/** The document, and the shadow roots that have been met in it. Neither mutations nor most events leave a shadow root. */
export class Trees {
  private watch: (tree: Tree, signal: AbortSignal) => void = () => {};
  private readonly watched = new Map<Tree, AbortController>();
  private readonly visited = new Set<Tree>();
  /** The names of custom elements that were met undefined. Many, such as Angular's, stay so. */
  private readonly awaited = new Set<string>();
  private skippedCalls = 0;
  private rules = listRules();
  private readonly scheduler: Scheduler;
  private readonly onUpgrade: () => void;

  constructor(scheduler: Scheduler, onUpgrade: Trees['onUpgrade']) {
    this.scheduler = scheduler;
    this.onUpgrade = onUpgrade;
  }

  get all(): Tree[] {
    return [...this.watched.keys()];
  }

  /** Calls `watch` for the document, and from now on for each shadow root. */
  start(watch: Trees['watch']): void {
    this.watch = watch;
    this.add(document);
  }

  visit(element: Element): void {
    const { shadowRoot, parentNode, localName } = native(element);
    if (shadowRoot) this.add(shadowRoot);
    // This is the only way into a closed one.
    if (native(parentNode)?.nodeType === Node.DOCUMENT_FRAGMENT_NODE && native(element).isConnected)
      this.add(parentNode as ShadowRoot);
    if (!localName.includes('-') || this.awaited.has(localName) || native(element).matches(':defined')) return;
    // An element that is defined late gains its shadow root without a mutation.
    this.awaited.add(localName);
    onSettled(this.scheduler.signal, customElements.whenDefined(localName), this.onUpgrade);
  }

  /** On a page with many, finished ones included, listing is dear and it mostly gives none. */
  animations(): Animation[] {
    if (this.skippedCalls-- > 0) return [];
    const animations = [...this.watched.keys()].flatMap((tree) => native(tree).getAnimations());
    this.skippedCalls = animations.length > MOST_ANIMATIONS ? SKIPS_PER_ANIMATION * animations.length : 0;
    return animations;
  }

  /** Whether a script has added rules to the document or taken some away, which no observer reports. */
  haveNewRules(): boolean {
    const before = this.rules;
    this.rules = listRules();
    return this.rules !== before;
  }

  /** Stops listening to the shadow roots that have not been met since the last sweep. */
  sweep(): void {
    for (const [tree, watching] of this.watched) {
      if (tree === document || this.visited.has(tree)) continue;
      watching.abort();
      this.watched.delete(tree);
    }
    this.visited.clear();
  }

  private add(tree: Tree): void {
    this.visited.add(tree);
    if (this.watched.has(tree) || this.scheduler.signal.aborted) return;
    const watching = controllerUnder(this.scheduler.signal);
    this.watched.set(tree, watching);
    this.watch(tree, watching.signal);
  }
}

/** The number of rules in each sheet that a script is likely to write to. A linked one may be closed to scripts. */
function listRules(): string {
  const { styleSheets, adoptedStyleSheets = [] } = doc;
  try {
    return [...styleSheets, ...adoptedStyleSheets].map((sheet) => sheet.href ?? sheet.cssRules.length).join();
  } catch {
    // Firefox closes a sheet while its imports load.
    return '';
  }
}
