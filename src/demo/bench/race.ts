import { type Contestant, createCanvas, HEIGHT, rendererOf, WIDTH } from './contestant.ts';
import { createFloor } from './floor.ts';
import { type Spread, spreadOf, type Turn, takeTurn } from './measure.ts';
import { createSnowfall, PLAIN } from './snowfall.ts';

const COUNTS = [10_000, 50_000, 200_000, 1_000_000, 4_000_000];
const ROUNDS = 3;
const TURN_MS = 700;
/** A count is left out if its frames promise to be longer than this, which would freeze the page. */
const LONGEST_FRAME_MS = 400;

export interface Result {
  renderer: string;
  count: number;
  floorMs: Spread;
  snowMs: Spread;
  mainMs: Spread;
}

export interface Progress {
  signal: AbortSignal;
  onTurn(share: number, doing: string): void;
  onResult(result: Result): void;
}

/** Runs the floor and snowsettle in turns, at each count that the device can bear. */
export async function race(track: HTMLElement, progress: Progress): Promise<void> {
  const canvases = [createCanvas(track), createCanvas(track)];
  let contestants: Contestant[] = [];
  const dismiss = () => {
    for (const contestant of contestants.splice(0)) contestant.destroy();
  };
  try {
    for (const [step, count] of COUNTS.entries()) {
      contestants = [createFloor(canvases[0], count), createSnowfall(canvases[1], { ...PLAIN, count })];
      const turns: Turn[][] = [[], []];
      // Round 0 warms up.
      for (let round = 0; round <= ROUNDS; round++) {
        for (const [i, name] of ['The floor', 'snowsettle'].entries()) {
          const share = (step + (round + i / 2) / (ROUNDS + 1)) / COUNTS.length;
          progress.onTurn(share, `${name}, ${count.toLocaleString('en')} flakes`);
          canvases[i].style.opacity = '1';
          canvases[1 - i].style.opacity = '0';
          const turn = await takeTurn(contestants[i], TURN_MS, 3, progress.signal);
          if (round > 0) turns[i].push(turn);
        }
      }
      const [floorMs, snowMs] = turns.map((own) => spreadOf(own.map((turn) => turn.frameMs)));
      const mainMs = spreadOf(turns[1].map((turn) => turn.mainMs));
      const renderer = rendererOf(contestants[0].context as WebGL2RenderingContext);
      progress.onResult({ renderer, count, floorMs, snowMs, mainMs });
      dismiss();
      if ((snowMs.median * COUNTS[step + 1]) / count > LONGEST_FRAME_MS) break;
    }
  } finally {
    dismiss();
    for (const canvas of canvases) {
      canvas.getContext('webgl2')?.getExtension('WEBGL_lose_context')?.loseContext();
      canvas.remove();
    }
  }
}

/** The results as Markdown, which also reads well as plain text. */
export function describe(results: Result[]): string {
  const ms = ({ median, min, max }: Spread) => `${median.toFixed(1)} (${min.toFixed(1)}–${max.toFixed(1)})`;
  const rows = [
    ['Flakes', 'Floor, ms', 'snowsettle, ms', 'Ratio', 'Main thread, ms'],
    ...results.map(({ count, floorMs, snowMs, mainMs }) => [
      count.toLocaleString('en'),
      ms(floorMs),
      ms(snowMs),
      (snowMs.median / floorMs.median).toFixed(2),
      mainMs.median.toFixed(2),
    ]),
  ];
  const widths = rows[0].map((_, i) => Math.max(...rows.map((row) => row[i].length)));
  rows.splice(
    1,
    0,
    widths.map((width) => `${'-'.repeat(width - 1)}:`),
  );
  const { renderer } = results[0];
  const software = /swiftshader|llvmpipe|software|basic render/i.test(renderer);
  return [
    `${WIDTH}x${HEIGHT}, 3 px flakes, time a frame: median (range) of ${ROUNDS} turns`,
    software ? `${renderer}, a software driver` : renderer,
    '',
    ...rows.map((row) => `| ${row.map((cell, i) => cell.padStart(widths[i])).join(' | ')} |`),
  ].join('\n');
}
