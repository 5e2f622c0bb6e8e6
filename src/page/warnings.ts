import { native } from '../base/native.ts';
import { isInPage, tagOf } from './dom/tree.ts';

/** One cause is reported for this many elements, so that a gallery does not flood the console. */
const MOST_NAMED = 5;

/** Tells the page's author, once, where snow is missing and why. */
export class Warnings {
  private readonly said = new Set<string>();
  /** The names of the elements that each message has been given for. */
  private readonly named = new Map<string, Set<string>>();

  say(message: string): void {
    if (!this.said.has(message)) console.warn(`snowsettle: ${message}`);
    this.said.add(message);
  }

  /** Elements that go by one name share one warning. What was read of one that has left the page means nothing. */
  about(element: Element, message: string): void {
    const names = this.named.get(message) ?? new Set();
    if (names.size >= MOST_NAMED || !isInPage(element)) return;
    const name = nameOf(element);
    this.named.set(message, names.add(name));
    this.say(`${name} ${message}`);
  }
}

/** As a start tag, with enough to find it by. */
function nameOf(element: Element): string {
  const attributes = ['id', 'class'].map((name) => {
    const value = native(element).getAttribute(name)?.trim();
    return value ? ` ${name}="${value.slice(0, 60)}"` : '';
  });
  return `<${tagOf(element)}${attributes.join('')}>`;
}
