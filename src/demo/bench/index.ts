import './bench.css';
import { make } from '../dom.ts';
import { copy as copyText } from '../share/clipboard.ts';
import { inStorage, PREFIX } from '../shelf.ts';
import { WIDTH } from './contestant.ts';
import { type Result, race } from './race.ts';
import { asMarkdown, asTable, endingOf } from './report.ts';

const INTRODUCTION =
  'The floor is the same number of points standing still: the least that a frame can cost here. snowsettle also ' +
  'moves them, and settles them on a star and six curves. Neither can beat the display, so a fast GPU ties at ' +
  'the lower counts. A run takes about half a minute, and ends early once frames are slow.';

const KEY = `${PREFIX}bench-result`;
/** A hidden tab draws nothing. A page that is being reloaded counts as hidden too. */
const LEFT = 'Stopped, since the benchmark was hidden or left.';

/** What a run has measured, and how it ended. */
interface Run {
  results: Result[];
  ending: string;
}

/** It outlasts a look at another scene and, in the tab's storage, a reload. */
let latest: Run | undefined = inStorage((storage) => JSON.parse(storage.getItem(KEY) ?? ''));

/** Returns whether it was stored. */
function keep(run: Run): boolean {
  latest = run;
  return Boolean(
    inStorage((storage) => {
      storage.setItem(KEY, JSON.stringify(run));
      return true;
    }),
  );
}

/** Shows the benchmark in `container`. Returns its undo. */
export function mountBench(container: HTMLElement): () => void {
  const track = make('div', { className: 'bench-track' });
  const start = make('button', { type: 'button', textContent: latest ? 'Run again' : 'Run' });
  const copy = make('button', { type: 'button', textContent: 'Copy the result' });
  const bar = make('progress', { value: 0, ariaLabel: 'Progress' });
  const status = make('p', { role: 'status', textContent: latest?.ending ?? 'Ready.' });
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
    track.style.transform = `scale(${Math.min(1, root.clientWidth / WIDTH)})`;
  });
  fitting.observe(root);

  let running: AbortController | undefined;
  let { results, ending }: Run = latest ?? { results: [], ending: '' };
  const stop = (why: string) => running?.abort(new Error(why));
  const stopIfHidden = () => document.hidden && stop(LEFT);
  document.addEventListener('visibilitychange', stopIfHidden);

  function showResults(): void {
    output.replaceChildren(...asTable(results));
    copy.disabled = results.length === 0;
  }

  async function run() {
    results = [];
    ending = 'Still running.';
    running = new AbortController();
    start.textContent = 'Stop';
    showResults();
    try {
      const leftOut = await race(track, {
        signal: running.signal,
        onTurn(share, doing) {
          bar.value = share;
          status.textContent = doing;
        },
        onResult(result) {
          results.push(result);
          keep({ results, ending: LEFT });
          showResults();
          output.scrollIntoView({ block: 'nearest' });
        },
      });
      bar.value = 1;
      ending = endingOf(results, leftOut);
    } catch (error) {
      ending = (error as Error).message;
    }
    // A run that measured nothing does not replace one that did.
    const isSafe = results.length === 0 || keep({ results, ending });
    status.textContent = isSafe ? ending : `${ending} This browser will not store the result, so copy it.`;
    running = undefined;
    start.textContent = 'Run again';
  }

  showResults();
  start.onclick = () => (running ? stop('Stopped.') : run());
  copy.onclick = () => copyText(asMarkdown(results, ending), 'Copied.');

  return () => {
    stop(LEFT);
    document.removeEventListener('visibilitychange', stopIfHidden);
    fitting.disconnect();
    root.remove();
  };
}
