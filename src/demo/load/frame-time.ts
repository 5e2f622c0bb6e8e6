const POLL_MS = 8;

/**
 * The ms from now until the GPU has finished what the running task draws on this canvas. Unlike the time between two
 * frames, it is known after one, and holds for a paused snow and under any `maxFps`.
 */
export async function timeFrame(canvas: HTMLCanvasElement): Promise<number> {
  const start = performance.now();
  // The caller draws first.
  await Promise.resolve();
  const gl = canvas.getContext('webgl2');
  const fence = gl?.fenceSync(gl.SYNC_GPU_COMMANDS_COMPLETE, 0);
  // A lost context vouches for no load.
  if (!gl || !fence) return Infinity;
  gl.flush();
  while (gl.getSyncParameter(fence, gl.SYNC_STATUS) === gl.UNSIGNALED) {
    await new Promise((resolve) => setTimeout(resolve, POLL_MS));
  }
  gl.deleteSync(fence);
  return gl.isContextLost() ? Infinity : performance.now() - start;
}
