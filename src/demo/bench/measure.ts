import type { Contestant } from './contestant.ts';

export interface Turn {
  /** Frames that drew. */
  frames: number;
  /** Time from the first frame's start until the GPU has finished the last, over the frames. */
  frameMs: number;
  /** Time in animation-frame callbacks, those that drew nothing included, over the frames. */
  mainMs: number;
}

export interface Spread {
  median: number;
  min: number;
  max: number;
}

const GL_DRAWS = ['drawArrays', 'drawElements', 'drawArraysInstanced', 'drawElementsInstanced'];

type Method = (...args: never[]) => unknown;

/** Replaces a method until the returned function is called. */
export function intercept(owner: object, name: string, wrap: (original: Method) => Method): () => void {
  const methods = owner as Record<string, Method>;
  const original = methods[name];
  methods[name] = wrap(original.bind(owner));
  return () => {
    methods[name] = original;
  };
}

/** Blocks until everything submitted has been drawn. `finish` does not promise that in a browser; a read does. */
function drain(context: Contestant['context']): void {
  if ('getImageData' in context) context.getImageData(0, 0, 1, 1);
  else context.readPixels(0, 0, 1, 1, context.RGBA, context.UNSIGNED_BYTE, new Uint8Array(4));
}

/**
 * Runs a contestant for at least `ms` and `minFrames`, and times it from outside. It is trusted with nothing:
 * a frame counts only if it made a draw call, and frames still queued at the end are waited for.
 */
export async function takeTurn(
  contestant: Contestant,
  ms: number,
  minFrames: number,
  signal?: AbortSignal,
): Promise<Turn> {
  signal?.throwIfAborted();
  const { context } = contestant;
  let [frames, mainMs, start] = [0, 0, 0];
  let drew = false;
  let end = () => {};

  const noteDraws = (draw: Method): Method => {
    return (...args) => {
      drew = true;
      return draw(...args);
    };
  };
  const timed = (callback: FrameRequestCallback) => (now: number) => {
    const before = performance.now();
    drew = false;
    callback(now);
    const after = performance.now();
    if (drew && frames++ === 0) start = before;
    if (frames > 0) mainMs += after - before;
    if (drew && frames >= minFrames && after - start >= ms) end();
  };

  drain(context);
  const undos = [
    intercept(window, 'requestAnimationFrame', (request) => (callback) => request(timed(callback) as never)),
    ...('clearRect' in context ? ['clearRect'] : GL_DRAWS).map((name) => intercept(context, name, noteDraws)),
  ];
  await new Promise<void>((resolve) => {
    end = resolve;
    signal?.addEventListener('abort', end);
    contestant.play();
  });
  signal?.removeEventListener('abort', end);
  contestant.pause();
  for (const undo of undos) undo();
  signal?.throwIfAborted();
  // The last frame is owed its share of the display too.
  await new Promise(requestAnimationFrame);
  drain(context);
  return { frames, frameMs: (performance.now() - start) / frames, mainMs: mainMs / frames };
}

export function spreadOf(values: number[]): Spread {
  const sorted = [...values].sort((a, b) => a - b);
  const middle = (sorted.length - 1) / 2;
  return {
    median: (sorted[Math.floor(middle)] + sorted[Math.ceil(middle)]) / 2,
    min: sorted[0],
    max: sorted[sorted.length - 1],
  };
}
