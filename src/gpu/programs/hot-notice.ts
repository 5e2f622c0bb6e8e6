// The notice that hot reload keeps on the page while an edit cannot run.

const STYLE = `position: fixed; inset: auto 12px 12px; z-index: 2147483647; max-height: 45vh; overflow: auto; margin: 0;
  padding: 12px 16px; border-left: 4px solid #ff6b6b; border-radius: 6px; background: #2a0f14; color: #ffe3e3;
  font: 13px/1.5 ui-monospace, monospace; white-space: pre-wrap; overflow-wrap: anywhere`;

/** What a worker posts to its page, having none of its own to show it on. */
interface WorkerFaults {
  lines: string[];
  hasFailed: boolean;
}

const isPage = typeof document !== 'undefined';
const faults = new Map<unknown, string[]>();
/** Whether something has given up, so that only a reload can bring it back. */
let hasFailed = false;
let notice: HTMLElement | undefined;

// Only the script that made a worker hears it, so that passes this on. A broadcast would reach every tab.
if (import.meta.hot && isPage) {
  addEventListener('snowsettle:faults', (event) => {
    const { detail } = event as CustomEvent<WorkerFaults>;
    hasFailed ||= detail.hasFailed;
    report('a worker', detail.lines);
  });
}

/** Calls `apply`, unless the edit needs a new page. */
export function takeEdit(apply: () => void): void {
  if (hasFailed) globalThis.location.reload?.();
  else apply();
}

/** What has failed with no good program is not tried again, so this stays until the next save reloads the page. */
export function reportFailure(lines: string[]): void {
  hasFailed = true;
  report('the start', lines);
}

/** Replaces what is wrong with one owner's shaders. Returns whether any of that is news. */
export function report(owner: unknown, lines: string[]): boolean {
  const before = faults.get(owner) ?? [];
  if (before.length + lines.length === 0) return false;
  if (lines.length > 0) faults.set(owner, lines);
  else faults.delete(owner);
  // A broken chunk fails every pass that includes it, in the same words.
  const all = [...new Set([...faults.values()].flat())];
  if (isPage) show(all.join('\n'));
  else postMessage({ shaderFaults: { lines: all, hasFailed } satisfies WorkerFaults });
  return lines.some((line) => !before.includes(line));
}

function show(text: string): void {
  notice ??= Object.assign(document.createElement('pre'), { id: 'snowsettle-shader-notice', role: 'alert' });
  notice.style.cssText = STYLE;
  notice.textContent = text;
  if (text) (document.fullscreenElement ?? document.body).append(notice);
  else notice.remove();
}
