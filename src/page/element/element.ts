import { checkKeys } from '../../base/check.ts';
import { doc } from '../../base/native.ts';
import { outsideZones } from '../../base/zone.ts';
import { removalOf } from '../../settings/hooks.ts';
import { isSettingName } from '../../settings/schema.ts';
import type { PageSnow } from '../api.ts';
import { PageController } from '../controller.ts';
import { styleHost } from '../dom/guest.ts';
import { checkSelector } from '../dom/selector.ts';
import { handleOn } from '../handle.ts';
import { checkPageOptions } from '../options.ts';
import { checkTargets } from '../wanted.ts';
import { OPTION_OF, readAttribute } from './attributes.ts';

const TAG = 'snow-settle';
/** These hold the snow back. While one of them has never been readable, no snow is safer than snow everywhere and always. */
const RESTRAINTS = ['season', 'container'];
const ATTRIBUTES = ['on', ...OPTION_OF.keys()];

/** Registers `<snow-settle>`. A server has no custom elements, and a page may load two copies of the library. */
export function defineElement(): void {
  if (!globalThis.customElements || customElements.get(TAG)) return;

  class SnowSettle extends HTMLElement {
    static observedAttributes = ATTRIBUTES;
    #snow?: PageSnow;
    #on: string | null = null;
    #options: Record<string, unknown> = {};
    #mustRestart = false;

    constructor() {
      super();
      // It takes no room, not even a gap in a flex row. An inline style would upset frameworks that hydrate.
      styleHost(this, ':host{display:contents}', doc.createElement('slot'));
    }

    /** The running snow, while the element is in a page. */
    get snow(): PageSnow | undefined {
      this.#update();
      return this.#snow;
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
      this.#updateSoon();
      orWarn(() => {
        const option = OPTION_OF.get(name);
        if (option) this.#setOption(option, readAttribute(name, text));
        else this.#setTargets(text?.trim() ? checkSelector(name, text) : null);
      });
    }

    #setOption(option: string, value: unknown) {
      // An attribute gives all the uniforms, where `set` would keep those that it leaves out.
      if (option === 'uniforms') this.#snow?.set({ uniforms: removalOf(this.#options.uniforms ?? {}) });
      this.#options[option] = value;
      if (isSettingName(option)) this.#snow?.set({ [option]: value });
      else if (option !== 'autoplay') this.#restartSoon();
      else if (value === false) this.#snow?.pause();
      else this.#snow?.play();
    }

    #setTargets(selector: string | null) {
      this.#on = selector;
      this.#restartSoon();
    }

    #restartSoon() {
      this.#mustRestart = true;
      this.#updateSoon();
    }

    /** Waits for the script's end, so that moving the element, or setting several attributes, restarts nothing twice. */
    #updateSoon() {
      queueMicrotask(() => this.#update());
    }

    #update() {
      const isWanted = this.isConnected && RESTRAINTS.every((name) => !this.hasAttribute(name) || this.#options[name]);
      if (this.#mustRestart || !isWanted) {
        this.#snow?.destroy();
        this.#snow = undefined;
      }
      this.#mustRestart = false;
      if (!isWanted) return;
      orWarn(() => {
        this.#snow ??= ownSnowOn(this.#on ?? [], this.#options);
      });
    }
  }

  customElements.define(TAG, SnowSettle);
}

/** Unlike `snowOn`, it shares with no equal call: its attributes may change, and it ends as it leaves the page. */
function ownSnowOn(targets: string | Element[], options: Record<string, unknown>): PageSnow {
  const controller = outsideZones(() => new PageController(checkTargets(targets), checkPageOptions(options)));
  return handleOn(controller, () => controller.end());
}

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
