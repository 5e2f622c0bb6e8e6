import './bench.css';
import { make } from '../dom.ts';
import { copy as copyText } from '../share/clipboard.ts';
import { WIDTH } from './contestant.ts';
import { type Result, race } from './race.ts';
import { asMarkdown, asTable, endingOf } from './report.ts';

const INTRODUCTION =
  'The floor is the same number of points standing still: the least that a frame can cost here. snowsettle also ' +
  'moves them, and settles them on a star and six curves. Neither can beat the display, so a fast GPU ties at ' +
  'the lower counts. A run takes about half a minute, and stops short of counts that this device cannot bear.';

/** Shows the benchmark in `container`. Returns its undo. */
export function mountBench(container: HTMLElement): () => void {
  const track = make('div', { className: 'bench-track' });
  const start = make('button', { type: 'button', textContent: 'Run' });
  const copy = make('button', { type: 'button', textContent: 'Copy the result', disabled: true });
  const bar = make('progress', { value: 0, ariaLabel: 'Progress' });
  const status = make('p', { role: 'status', textContent: 'Ready.' });
  const output = make('div', { className: 'bench-result' });
  const controls = make('div', { className: 'bench-controls' });
  controls.append(start, copy, bar);
  const panel = make('section', { className: 'bench-panel' });
  // The result comes before the long text, so that a small screen shows it.
  panel.append(make('h2', {}, 'How fast is it on this device?'), controls, status, output, make('p', {}, INTRODUCTION));
  const root = make('div', { className: 'bench' });
  root.append(track, panel);
  container.append(root);

  // The track is always 1280x720, so that results compare. A narrow window sees it scaled down.
  const fitting = new ResizeObserver(() => {
    track.style.scale = String(Math.min(1, root.clientWidth / WIDTH));
  });
  fitting.observe(root);

  let running: AbortController | undefined;
  let results: Result[] = [];
  let ending = '';
  const stop = (why: string) => running?.abort(new Error(why));
  const stopIfHidden = () => document.hidden && stop('Stopped, since a hidden tab draws nothing.');
  document.addEventListener('visibilitychange', stopIfHidden);

  async function run() {
    results = [];
    ending = 'Still running.';
    running = new AbortController();
    start.textContent = 'Stop';
    copy.disabled = true;
    output.replaceChildren();
    try {
      const leftOut = await race(track, {
        signal: running.signal,
        onTurn(share, doing) {
          bar.value = share;
          status.textContent = doing;
        },
        onResult(result) {
          results.push(result);
          output.replaceChildren(...asTable(results));
          output.scrollIntoView({ block: 'nearest' });
          copy.disabled = false;
        },
      });
      bar.value = 1;
      ending = endingOf(leftOut);
    } catch (error) {
      ending = (error as Error).message;
    }
    status.textContent = ending;
    running = undefined;
    start.textContent = 'Run again';
  }

  start.onclick = () => (running ? stop('Stopped.') : run());
  copy.onclick = () => copyText(asMarkdown(results, ending), 'Copied.');

  return () => {
    stop('Stopped.');
    document.removeEventListener('visibilitychange', stopIfHidden);
    fitting.disconnect();
    root.remove();
  };
}
