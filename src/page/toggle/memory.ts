// The visitor's choice. What is stored is a format: this key holds this value while the snow is off, and is otherwise absent.
import { sharedByCopies } from '../copies.ts';

export const KEY = 'snowsettle';
const OFF = 'off';

/** Where storage is blocked or full, the choice lasts as long as the page. */
const unstored = () => sharedByCopies<{ isOff?: boolean }>('choice.1', {});

export function isSwitchedOff(): boolean {
  try {
    return unstored().isOff ?? localStorage.getItem(KEY) === OFF;
  } catch {
    return false;
  }
}

export function remember(isOff: boolean): void {
  try {
    if (isOff) localStorage.setItem(KEY, OFF);
    else localStorage.removeItem(KEY);
    unstored().isOff = undefined;
  } catch {
    unstored().isOff = isOff;
  }
}
