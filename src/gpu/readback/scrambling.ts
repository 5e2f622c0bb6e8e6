// A privacy mode may answer each read of a canvas or a buffer with random bytes. A read whose answer is known tells.
import type { GL } from '../objects.ts';
import { scratchContext } from '../scratch.ts';

export const SCRAMBLING =
  'a privacy setting of this browser, such as privacy.resistFingerprinting, scrambles what is read from a canvas';
export const SCRAMBLED_READS = `snowsettle: ${SCRAMBLING}. So text and pictures get no snow, and no sprites show`;

const KNOWN = [40, 120, 200, 255];
const PIXELS_A_SIDE = 4;
/** Milder modes add noise of up to this much, which does no harm. */
const NOISE = 8;

const isKnown = (bytes: Iterable<number>) => [...bytes].every((byte, i) => Math.abs(byte - KNOWN[i % 4]) <= NOISE);

let arePixelsTrue: boolean | undefined;

export function canReadPixels(): boolean {
  arePixelsTrue ??= isKnown(paintAndRead());
  return arePixelsTrue;
}

function paintAndRead(): Uint8ClampedArray {
  const context = scratchContext(PIXELS_A_SIDE);
  context.fillStyle = `rgb(${KNOWN.slice(0, 3)})`;
  context.fillRect(0, 0, PIXELS_A_SIDE, PIXELS_A_SIDE);
  return context.getImageData(0, 0, PIXELS_A_SIDE, PIXELS_A_SIDE).data;
}

/** Puts the known bytes in a buffer. */
export function writeKnown(gl: GL, buffer: WebGLBuffer, usage: GLenum): void {
  gl.bindBuffer(gl.COPY_WRITE_BUFFER, buffer);
  gl.bufferData(gl.COPY_WRITE_BUFFER, Uint8Array.from(KNOWN), usage);
}

/** Whether they come back. A read that fails writes nothing, and is another fault than this. */
export function readsKnown(gl: GL, buffer: WebGLBuffer): boolean {
  const bytes = Uint8Array.from(KNOWN);
  gl.bindBuffer(gl.COPY_READ_BUFFER, buffer);
  gl.getBufferSubData(gl.COPY_READ_BUFFER, 0, bytes);
  return isKnown(bytes) || bytes.every((byte) => byte === 0);
}
