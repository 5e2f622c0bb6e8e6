import type { Lifetime } from '../../dom/lifetime.ts';
import { rehearse, styled } from './backstage.ts';
import { rectsOf } from './frame.ts';

// WebKit counts a range's offsets in the text that it paints, and not in the node's. Each of these tries the browser.

/** Whether offsets start after a styled first letter, which no range then reaches. */
export function skipsFirstLetter(life: Lifetime): boolean {
  const host = styled('div', '');
  const root = host.attachShadow({ mode: 'closed' });
  // Of the browsers that draw snow, only Safari before 16.4 lacks these.
  if (!root.adoptedStyleSheets) return true;
  const sheet = new CSSStyleSheet();
  sheet.replaceSync('div::first-letter{font-size:2em}');
  root.adoptedStyleSheets = [sheet];
  const text = new Text('MM');
  root.append(styled('div', '', text));
  return rehearse(life, host, () => !rectsOf(text, 1, 2).length);
}

/** Whether offsets count the letters that `text-transform` adds, as when ß becomes SS. */
export function countsAddedLetters(life: Lifetime): boolean {
  const text = new Text('ßi');
  const line = styled('div', 'font:40px serif;text-transform:uppercase', text);
  return rehearse(life, line, () => rectsOf(text)[0]?.width < line.getBoundingClientRect().width - 4);
}
