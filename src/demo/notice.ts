import { byId } from './dom.ts';

let standing = '';
let timer = 0;

/** Shows a message for as long as it takes to read. `''` clears it. */
export function say(message: string): void {
  byId('notice').textContent = [standing, message].filter(Boolean).join('\n');
  clearTimeout(timer);
  if (message) timer = window.setTimeout(() => say(''), 6000 + 80 * message.length);
}

/** Shows a message that stays, above any passing one, until the next call. */
export function post(message: string): void {
  standing = message;
  say('');
}
