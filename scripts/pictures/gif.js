import gifenc from 'gifenc';

const CLEAR = 255;
/** A pixel that has changed by less than this is left as it was, which the eye misses and the file's size does not. */
const NOTICEABLE = 28;
/** Once a pixel is at rest, a far smaller error shows, as a trail. */
const NOTICEABLE_AT_REST = 10;
const BAYER = [0, 8, 2, 10, 12, 4, 14, 6, 3, 11, 1, 9, 15, 7, 13, 5];

/** A looping GIF in which each frame holds only the pixels that changed. */
export class Gif {
  #encoder = gifenc.GIFEncoder();
  #palette;
  #delay;
  #shown = null;
  #previous = null;

  /** The colours are chosen from `sample`, a decoded PNG. */
  constructor(sample, secondsPerFrame) {
    const snowy = Array.from({ length: 12 }, (_, i) => [255 - 8 * i, 255 - 6 * i, 255 - 2 * i]);
    this.#palette = [...gifenc.quantize(new Uint8Array(sample.data), CLEAR - snowy.length), ...snowy];
    this.#delay = 1000 * secondsPerFrame;
  }

  add({ width, height, data }) {
    // An ordered dither hides the bands in the sky, and stays the same from frame to frame.
    const dithered = Uint8ClampedArray.from(data, (value, at) => {
      const [x, y] = [(at >> 2) % width, Math.floor((at >> 2) / width)];
      return value + 0.6 * (BAYER[4 * (y & 3) + (x & 3)] - 7.5);
    });
    const indices = gifenc.applyPalette(dithered, this.#palette);
    const shown = this.#shown;
    for (let pixel = 0; shown && pixel < indices.length; pixel++) {
      const at = 4 * pixel;
      const change = Math.max(...[0, 1, 2].map((channel) => Math.abs(data[at + channel] - shown[at + channel])));
      const isAtRest = data.readUInt32LE(at) === this.#previous.readUInt32LE(at);
      if (change < (isAtRest ? NOTICEABLE_AT_REST : NOTICEABLE)) indices[pixel] = CLEAR;
      else data.copy(shown, at, at, at + 4);
    }
    this.#previous = data;
    this.#shown ??= Buffer.from(data);
    const options = shown ? { transparent: true, transparentIndex: CLEAR } : { palette: this.#palette };
    this.#encoder.writeFrame(indices, width, height, { ...options, delay: this.#delay, dispose: 1 });
  }

  finish() {
    this.#encoder.finish();
    return this.#encoder.bytes();
  }
}
