import { figure } from './lines.js';
import { HEADLINE_COUNT, NAMES } from './race.js';

const [WIDTH, LABELS, PANEL, BAR, ROW] = [860, 225, 320, 235, 24];
const METRICS = { frameMs: 'Frame', mainMs: 'Main thread' };
const COLORS = { floor: '#6b7c99', plain: '#ffc46b', look: '#ffc46b' };
/** Bars stop at this many times three.js's, so that the close ones can be told apart. */
const CUT_OFF = 2.5;

const text = (x, y, words, more = '') => `<text x="${x}" y="${y}"${more}>${words}</text>`;

function panel(entries, metric, x, top) {
  const values = Object.values(entries).map((entry) => entry?.[metric].median ?? 0);
  const full = Math.min(Math.max(...values), CUT_OFF * entries.three[metric].median);
  return Object.entries(entries).map(([name, entry], row) => {
    const y = top + row * ROW;
    if (!entry) return text(x, y, 'too slow to run', ' fill="#8fa1c0"');
    const ms = entry[metric].median;
    const length = Math.max(1, Math.round(BAR * Math.min(1, ms / full)));
    const end = ms > full ? 'l-8 4 8 4-8 4 8 4' : 'v16';
    const bar = `<path d="M${x} ${y - 13}h${length}${end}H${x}z" fill="${COLORS[name] ?? '#6fa3e8'}"/>`;
    return bar + text(x + length + 6, y, `${figure(ms)} ms`);
  });
}

/** Bars of frame time and main-thread time at the headline count, for each driver. */
export function chart(drivers) {
  const title = `${HEADLINE_COUNT.toLocaleString('en')} flakes at 1280x720, on software drivers. Shorter is faster.`;
  const parts = [text(20, 32, title, ' font-size="16" font-weight="bold"')];
  let y = 68;
  for (const { name, race } of drivers) {
    const entries = race[HEADLINE_COUNT];
    parts.push(text(20, y, name, ' font-weight="bold"'));
    parts.push(...Object.keys(entries).map((key, row) => text(20, y + (row + 1) * ROW, NAMES[key])));
    for (const [column, [metric, heading]] of Object.entries(METRICS).entries()) {
      const x = LABELS + column * PANEL;
      parts.push(text(x, y, heading, ' font-weight="bold"'), ...panel(entries, metric, x, y + ROW));
    }
    y += (Object.keys(entries).length + 1.75) * ROW;
  }
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${WIDTH} ${y - 20}" font-family="system-ui, sans-serif" font-size="13" fill="#e6eefc">
<title>${title}</title>
<rect width="100%" height="100%" rx="10" fill="#0d1a33"/>
${parts.join('\n')}
</svg>
`;
}
