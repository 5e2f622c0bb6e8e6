import './bench.css';
import { WIDTH } from './contestant.ts';
import { describe, type Result, race } from './race.ts';

const INTRODUCTION =
  'The floor is the same number of points standing still: the least that a frame can cost here. snowsettle also ' +
  'moves them, and settles them on a star and six curves. Neither can beat the display, so a fast GPU ties at ' +
  'the lower counts. A run takes about half a minute, and stops short of counts that this device cannot bear.';

function make<Tag extends keyof HTMLElementTagNameMap>(tag: Tag, properties: Partial<HTMLElementTagNameMap[Tag]>) {
  return Object.assign(document.createElement(tag), properties);
}

/** Shows the benchmark in `container`. Returns its undo. */
export function mountBench(container: HTMLElement): () => void {
  const track = make('div', { className: 'bench-track' });
  const start = make('button', { type: 'button', textContent: 'Run' });
  const copy = make('button', { type: 'button', textContent: 'Copy the result', disabled: true });
  const bar = make('progress', { value: 0, ariaLabel: 'Progress' });
  const status = make('p', { role: 'status', textContent: 'Ready.' });
  const output = make('pre', { tabIndex: 0, ariaLabel: 'Result', hidden: true });
  const controls = make('div', { className: 'bench-controls' });
  controls.append(start, copy, bar);
  const panel = make('section', { className: 'bench-panel' });
  panel.append(make('h2', { textContent: 'How fast is it on this device?' }), make('p', { textContent: INTRODUCTION }));
  panel.append(controls, status, output);
  const root = make('div', { className: 'bench' });
  root.append(track, panel);
  container.append(root);

  // The track is always 1280x720, so that results compare. A narrow window sees it scaled down.
  const fitting = new ResizeObserver(() => {
    track.style.scale = String(Math.min(1, root.clientWidth / WIDTH));
  });
  fitting.observe(root);

  let running: AbortController | undefined;
  const stop = (why: string) => running?.abort(new Error(why));
  const stopIfHidden = () => document.hidden && stop('Stopped, since a hidden tab draws nothing.');
  document.addEventListener('visibilitychange', stopIfHidden);

  async function run() {
    const results: Result[] = [];
    running = new AbortController();
    start.textContent = 'Stop';
    copy.disabled = output.hidden = true;
    try {
      await race(track, {
        signal: running.signal,
        onTurn(share, doing) {
          bar.value = share;
          status.textContent = doing;
        },
        onResult(result) {
          results.push(result);
          output.textContent = describe(results);
          copy.disabled = output.hidden = false;
        },
      });
      bar.value = 1;
      status.textContent = 'Done.';
    } catch (error) {
      status.textContent = (error as Error).message;
    }
    running = undefined;
    start.textContent = 'Run again';
  }

  start.onclick = () => (running ? stop('Stopped.') : run());
  copy.onclick = async () => {
    try {
      await navigator.clipboard.writeText(output.textContent);
      status.textContent = 'Copied.';
    } catch {
      getSelection()?.selectAllChildren(output);
      status.textContent = 'The browser refused the clipboard. The result is selected: copy it yourself.';
    }
  };

  return () => {
    stop('Stopped.');
    document.removeEventListener('visibilitychange', stopIfHidden);
    fitting.disconnect();
    root.remove();
  };
}
