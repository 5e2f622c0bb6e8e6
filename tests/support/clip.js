// Reads a recorded clip back. It runs in the browser, and decodes with the browser's own decoder.
import { ALL_FORMATS, BlobSource, Input, VideoSampleSink } from 'mediabunny';

/** The mean difference between the green of two pictures, from 0 to 255. */
export function difference(a, b) {
  let sum = 0;
  for (let at = 1; at < a.data.length; at += 4) sum += Math.abs(a.data[at] - b.data[at]);
  return (4 * sum) / a.data.length;
}

export const colorAt = ({ data, width }, x, y) => [...data.subarray(4 * (y * width + x), 4 * (y * width + x) + 3)];

export const alphaAt = ({ data, width }, x, y) => data[4 * (y * width + x) + 3];

/** A picture with alpha, laid over a grey from 0 to 255. */
export function over(grey, { data, width, height }) {
  const mix = (value, at) => (at % 4 === 3 ? 255 : grey + ((value - grey) * data[at | 3]) / 255);
  return new ImageData(data.map(mix), width, height);
}

/** What a file holds. `frames` are ImageData, and `changes` says how much each differs from the one before it in a loop. */
export async function decode(blob) {
  const input = new Input({ source: new BlobSource(blob), formats: ALL_FORMATS });
  const track = await input.getPrimaryVideoTrack();
  const [width, height] = [await track.getDisplayWidth(), await track.getDisplayHeight()];
  const context = new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true });
  const frames = [];
  const times = [];
  for await (const sample of new VideoSampleSink(track).samples()) {
    context.clearRect(0, 0, width, height);
    sample.draw(context, 0, 0);
    frames.push(context.getImageData(0, 0, width, height));
    times.push(sample.timestamp);
    sample.close();
  }
  return {
    type: (await input.getFormat()).mimeType,
    codec: await track.getCodec(),
    seconds: await input.computeDuration(),
    width,
    height,
    frames,
    times,
    changes: frames.map((frame, i) => difference(frame, frames.at(i - 1))),
  };
}
