// The visitor's choice. What is stored is a format: this key holds this value while the snow is off, and is otherwise absent.

export const KEY = 'snowsettle';
const OFF = 'off';

/** Where storage is blocked or full, the choice lasts as long as the page. */
let unstored: boolean | undefined;

export function isSwitchedOff(): boolean {
  try {
    return unstored ?? localStorage.getItem(KEY) === OFF;
  } catch {
    return false;
  }
}

export function remember(isOff: boolean): void {
  try {
    if (isOff) localStorage.setItem(KEY, OFF);
    else localStorage.removeItem(KEY);
    unstored = undefined;
  } catch {
    unstored = isOff;
  }
}
