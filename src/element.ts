import { checkKeys } from './base/check.ts';
import { checkSelector } from './page/dom/selector.ts';
import { OPTION_OF, readAttribute } from './page/element/attributes.ts';
import { PAGE_DEFAULTS } from './page/options.ts';
import { styleHost } from './page/overlay.ts';
import { type PageSnow, snowOn } from './page/snow-on.ts';
import { DEFAULTS } from './settings/schema.ts';

const TAG = 'snow-settle';
const ATTRIBUTES = ['on', ...OPTION_OF.keys()];
const UNSET: Record<string, unknown> = { ...DEFAULTS, ...PAGE_DEFAULTS };

/** Markup has no caller to throw to. */
function orWarn(action: () => void): void {
  try {
    action();
  } catch (error) {
    console.warn((error as Error).message);
  }
}

/** Whether an attribute is HTML's own or a framework's, rather than a misspelling of one of ours. */
function isForeign(name: string): boolean {
  for (const property in HTMLElement.prototype) if (property.toLowerCase() === name) return true;
  return /^(data-|aria-|item|(class|is)$)|[^a-z-]/.test(name);
}

// A server has no custom elements, and a page may load two copies of the library.
if (globalThis.customElements && !customElements.get(TAG)) {
  customElements.define(
    TAG,
    class extends HTMLElement {
      static observedAttributes = ATTRIBUTES;
      #snow?: PageSnow;
      #on: string | null = null;
      #options: Record<string, unknown> = {};
      #mustRestart = false;

      constructor() {
        super();
        // It takes no room, not even a gap in a flex row. An inline style would upset frameworks that hydrate.
        styleHost(this, ':host{display:contents}');
      }

      connectedCallback() {
        for (const name of this.getAttributeNames()) {
          if (!isForeign(name)) orWarn(() => checkKeys(`<${TAG}>`, { [name]: true }, ATTRIBUTES));
        }
        this.#updateSoon();
      }

      disconnectedCallback() {
        this.#updateSoon();
      }

      /** A value that cannot be read is reported, and the last good one stays. */
      attributeChangedCallback(name: string, old: string | null, text: string | null) {
        if (old === text) return;
        orWarn(() => {
          const option = OPTION_OF.get(name);
          if (option) {
            this.#options[option] = text === null ? UNSET[option] : readAttribute(name, text);
            if (option in UNSET) return this.#snow?.set({ [option]: this.#options[option] });
            if (option === 'autoplay') return this.#snow?.[this.#options.autoplay === false ? 'pause' : 'play']();
          } else {
            this.#on = text?.trim() ? checkSelector(name, text) : null;
          }
          this.#mustRestart = true;
          this.#updateSoon();
        });
      }

      /** Waits for the script's end, so that moving the element, or setting several attributes, restarts nothing twice. */
      #updateSoon() {
        queueMicrotask(() => {
          if (this.#mustRestart || !this.isConnected) {
            this.#snow?.destroy();
            this.#snow = undefined;
          }
          this.#mustRestart = false;
          if (!this.isConnected) return;
          orWarn(() => {
            this.#snow ??= snowOn(this.#on ?? [], this.#options);
          });
        });
      }
    },
  );
}
