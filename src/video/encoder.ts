import {
  BufferTarget,
  getFirstEncodableVideoCodec,
  Mp4OutputFormat,
  Output,
  Quality,
  VideoSample,
  VideoSampleSource,
  WebMOutputFormat,
} from 'mediabunny';
import { bleed } from './bleed.ts';
import type { Context } from './camera.ts';
import { type Clip, streamsOf } from './clip.ts';

type Format = 'mp4' | 'webm';
type Codec = 'avc' | 'vp9' | 'vp8' | 'av1';

/** In order of preference. H.264 plays nearly everywhere, and the others in browsers. */
const CODECS: Record<Format | 'any' | 'alpha', Codec[]> = {
  mp4: ['avc', 'vp9', 'av1'],
  webm: ['vp9', 'vp8', 'av1'],
  any: ['avc', 'vp9', 'vp8', 'av1'],
  alpha: ['vp9'],
};

/** At a key frame the grain of all the still art changes at once, which shows as a pulse. */
const KEY_FRAME_SECONDS = 10;

export interface Encoding {
  readonly format: Format;
  readonly codec: Codec;
}

/** Left variable, VP9 strays far from the rate on snow. */
const qualityOf = ({ bitrate, alpha }: Clip) =>
  new Quality({ bitrate: Math.round(bitrate / streamsOf(alpha)), bitrateMode: 'constant' });

export async function chooseEncoding(clip: Clip, format?: Format): Promise<Encoding> {
  const { width, height, fps, alpha } = clip;
  const demands = { width, height, frameRate: fps, quality: qualityOf(clip) };
  wakeCodecs();
  const codec = (await getFirstEncodableVideoCodec(
    CODECS[alpha ? 'alpha' : (format ?? 'any')],
    demands,
  )) as Codec | null;
  if (!codec) {
    const kind = alpha ? 'webm video with alpha (VP9)' : `${format ?? 'mp4 or webm'} video`;
    const hint = isSecureContext ? '' : '; browsers offer one only over https or on localhost';
    throw new Error(`snowsettle: this browser has no encoder for ${kind} of ${width}x${height}${hint}`);
  }
  return { format: format ?? (codec === 'avc' ? 'mp4' : 'webm'), codec };
}

/** WebKitGTK 2.50 crashes when it is asked about an encoder before anything has started GStreamer. A frame starts it. */
function wakeCodecs(): void {
  if (typeof VideoFrame === 'undefined') return;
  new VideoFrame(new Uint8Array(16), { format: 'RGBA', codedWidth: 2, codedHeight: 2, timestamp: 0 }).close();
}

/** Turns what a canvas shows, frame after frame, into a file. */
export class Encoder {
  private readonly output: Output<Mp4OutputFormat | WebMOutputFormat, BufferTarget>;
  private readonly source: VideoSampleSource;
  private readonly frame: Context;
  private readonly clip: Clip;
  private frames = 0;

  constructor(frame: Context, clip: Clip, { format, codec }: Encoding) {
    const container = format === 'mp4' ? new Mp4OutputFormat() : new WebMOutputFormat();
    this.output = new Output({ format: container, target: new BufferTarget() });
    this.source = new VideoSampleSource({
      codec,
      alpha: clip.alpha ? 'keep' : 'discard',
      quality: qualityOf(clip),
      keyFrameInterval: KEY_FRAME_SECONDS,
    });
    this.output.addVideoTrack(this.source, { frameRate: clip.fps });
    this.frame = frame;
    this.clip = clip;
  }

  /** Resolves when the encoder has room for another frame. */
  async add(): Promise<void> {
    if (!this.frames) await this.output.start();
    const sample = this.sampleAt(this.frames++);
    await this.source.add(sample).finally(() => sample.close());
  }

  async finish(): Promise<Blob> {
    const { output } = this;
    await output.finalize();
    return new Blob([output.target.buffer as ArrayBuffer], { type: output.format.mimeType });
  }

  /** Frees the browser's encoder, unless `finish` is doing so. */
  async cancel(): Promise<void> {
    if (this.output.state === 'started') await this.output.cancel();
  }

  private sampleAt(index: number): VideoSample {
    const { width, height, fps, alpha } = this.clip;
    const timing = { timestamp: index / fps, duration: 1 / fps };
    if (!alpha) return new VideoSample(this.frame.canvas, timing);
    // A canvas is premultiplied and WebM is not. Read back, the colours are whole.
    const picture = this.frame.getImageData(0, 0, width, height);
    bleed(picture);
    return new VideoSample(picture.data, { ...timing, format: 'RGBA', codedWidth: width, codedHeight: height });
  }
}
