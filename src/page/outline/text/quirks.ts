// Where browsers differ, each of these tries the one at hand.
import { detach } from '../../../base/native.ts';
import type { Scheduler } from '../../dom/scheduler.ts';
import { rectsOf } from './local-space.ts';
import { layOutUnseen, scratchRootOf, styled } from './scratch-root.ts';

/** Whether a range's offsets start after a styled first letter, which no range then reaches. WebKit's do. */
export function skipsFirstLetter(scheduler: Scheduler): boolean {
  const host = styled('div', '');
  const root = host.attachShadow({ mode: 'closed' });
  // Of the browsers that draw snow, only Safari before 16.4 lacks these.
  if (!root.adoptedStyleSheets) return true;
  const sheet = new CSSStyleSheet();
  sheet.replaceSync('div::first-letter{font-size:2em}');
  root.adoptedStyleSheets = [sheet];
  const text = new Text('MM');
  root.append(styled('div', '', text));
  return layOutUnseen(scheduler, host, () => !rectsOf(text, 1, 2).length);
}

/** Whether a range's offsets count the letters that `text-transform` adds, as when ß becomes SS. WebKit's do. */
export function countsAddedLetters(scheduler: Scheduler): boolean {
  const text = new Text('ßi');
  const line = styled('div', 'font:40px serif;text-transform:uppercase', text);
  return layOutUnseen(scheduler, line, () => rectsOf(text)[0]?.width < line.getBoundingClientRect().width - 4);
}

/** Whether a canvas draws with the features and axes of its element's style. Firefox's does not. */
export function canvasTakesStyle(scheduler: Scheduler): boolean {
  // This is the one such property that shows in any font, and every Firefox has it.
  if (!CSS.supports('font-size-adjust', '1')) return true;
  const [plain, adjusted] = ['none', '2'].map((adjust) => {
    const canvas = styled('canvas', `display:none;font-size-adjust:${adjust}`);
    scratchRootOf(scheduler).append(canvas);
    const { width } = Object.assign(canvas.getContext('2d') as CanvasRenderingContext2D, {
      font: '20px serif',
    }).measureText('x');
    detach(canvas);
    return width;
  });
  return plain !== adjusted;
}
