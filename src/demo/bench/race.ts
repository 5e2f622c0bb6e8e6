import { causeOf } from '../cause.ts';
import { type Contestant, createCanvas, rendererOf } from './contestant.ts';
import { createFloor } from './floor.ts';
import { type Spread, spreadOf, type Turn, takeTurn } from './measure.ts';
import { createSnowfall, PLAIN } from './snowfall.ts';

const COUNTS = [10_000, 50_000, 200_000, 1_000_000, 4_000_000];
export const ROUNDS = 3;
const TURN_MS = 700;
/** The race ends at a count whose frames are longer than this. The next has up to five times as many flakes. */
export const LONGEST_FRAME_MS = 100;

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

/** Runs the floor and snowsettle in turns, at each count that the device can bear. Returns those that it left out. */
export async function race(track: HTMLElement, progress: Progress): Promise<number[]> {
  const canvases = [createCanvas(track), createCanvas(track)];
  // A contestant that cannot draw would never end its turn.
  const fault = new AbortController();
  const { signal } = fault;
  const stop = (why: string) => fault.abort(new Error(`Stopped, since ${why}.`));
  progress.signal.addEventListener('abort', () => fault.abort(progress.signal.reason));
  for (const canvas of canvases)
    canvas.addEventListener('webglcontextlost', () => stop('the browser took the GPU away'));
  const onError = (error: Error) => stop(causeOf(error));
  let contestants: Contestant[] = [];
  const dismiss = () => {
    for (const contestant of contestants.splice(0)) contestant.destroy();
  };
  try {
    for (const [step, count] of COUNTS.entries()) {
      contestants = [createFloor(canvases[0], count), createSnowfall(canvases[1], { ...PLAIN, count, onError })];
      const turns: Turn[][] = [[], []];
      // Round 0 warms up.
      for (let round = 0; round <= ROUNDS; round++) {
        for (const [i, name] of ['The floor', 'snowsettle'].entries()) {
          const share = (step + (round + i / 2) / (ROUNDS + 1)) / COUNTS.length;
          progress.onTurn(share, `${name}, ${count.toLocaleString('en')} flakes`);
          canvases[i].style.opacity = '1';
          canvases[1 - i].style.opacity = '0';
          const turn = await takeTurn(contestants[i], TURN_MS, 3, signal);
          if (round > 0) turns[i].push(turn);
        }
      }
      const [floorMs, snowMs] = turns.map((own) => spreadOf(own.map((turn) => turn.frameMs)));
      const mainMs = spreadOf(turns[1].map((turn) => turn.mainMs));
      const renderer = rendererOf(contestants[0].context as WebGL2RenderingContext);
      progress.onResult({ renderer, count, floorMs, snowMs, mainMs });
      dismiss();
      if (snowMs.median > LONGEST_FRAME_MS) return COUNTS.slice(step + 1);
    }
    return [];
  } finally {
    dismiss();
    for (const canvas of canvases) {
      canvas.getContext('webgl2')?.getExtension('WEBGL_lose_context')?.loseContext();
      canvas.remove();
    }
  }
}
