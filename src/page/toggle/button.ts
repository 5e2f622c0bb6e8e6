import { doc } from '../../base/native.ts';
import { createGuest, type Guest, TOGGLE_TAG } from '../dom/guest.ts';

/**
 * A page's rules for `::part(button)` override these, and its rules for `button` do not. Its rules for the host can move
 * that. With no insets, as after a reset, the host lies where its dock aligns it.
 */
const RULES = `
  :host { position: fixed !important; width: max-content !important; height: max-content !important;
    transition: none !important }
  button { display: grid; place-items: center; box-sizing: border-box; width: 40px; height: 40px; margin: 0; padding: 0;
    border: 1px solid #fff6; border-radius: 50%; color: #fff; background: #1d2b48e0; box-shadow: 0 1px 4px #0004;
    cursor: pointer; pointer-events: auto }
  button:focus-visible { outline: 2px solid #fff; box-shadow: 0 0 0 4px #1d2b48 }
  svg { width: 58%; fill: none; stroke: currentColor; stroke-width: 1.6; stroke-linecap: round; stroke-linejoin: round }
  [aria-pressed=true] .stroke { display: none }
  [aria-pressed=false] .arm { opacity: 0.5 }`;

const ARM = 'M0 0V-10M-3-8.6 0-5.8 3-8.6';
const STROKE = 'M-10-10 10 10';

/** The button that `toggle: true` adds: a snowflake, which is struck through while the snow is off. */
export function createButton(): { host: Guest; button: HTMLButtonElement } {
  const button = Object.assign(doc.createElement('button'), { type: 'button', lang: 'en', title: 'Falling snow' });
  button.setAttribute('part', 'button');
  button.setAttribute('aria-label', button.title);
  const icon = draw('svg', { viewBox: '-11 -11 22 22', width: '22', 'aria-hidden': 'true', part: 'icon' });
  for (let arm = 0; arm < 6; arm++)
    icon.append(draw('path', { class: 'arm', d: ARM, transform: `rotate(${60 * arm})` }));
  icon.append(draw('path', { class: 'stroke', d: STROKE }));
  button.append(icon);
  const host = createGuest(TOGGLE_TAG, button, RULES, 'open');
  // Pages hide what is `:empty`.
  host.append(' ');
  return { host, button };
}

/** Markup in a string would be refused by a page that requires Trusted Types. */
function draw(tag: string, attributes: Record<string, string>): SVGElement {
  const element = doc.createElementNS('http://www.w3.org/2000/svg', tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  return element;
}
