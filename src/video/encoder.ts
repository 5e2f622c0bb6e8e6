import {
  BufferTarget,
  CanvasSource,
  getFirstEncodableVideoCodec,
  Mp4OutputFormat,
  Output,
  Quality,
  WebMOutputFormat,
} from 'mediabunny';
import { bitrateOf, type Clip } from './clip.ts';

type Format = 'mp4' | 'webm';
type Codec = 'avc' | 'vp9' | 'vp8' | 'av1';

/** In order of preference. H.264 plays nearly everywhere, and the others in browsers. */
const CODECS: Record<Format | 'any', Codec[]> = {
  mp4: ['avc', 'vp9', 'av1'],
  webm: ['vp9', 'vp8', 'av1'],
  any: ['avc', 'vp9', 'vp8', 'av1'],
};

/** At a key frame the grain of all the still art changes at once, which shows as a pulse. */
const KEY_FRAME_SECONDS = 10;

interface Encoding {
  readonly format: Format;
  readonly codec: Codec;
  readonly bitrate: number;
  readonly fps: number;
}

export async function chooseEncoding(clip: Clip, format?: Format): Promise<Encoding> {
  const { width, height, fps } = clip;
  const bitrate = bitrateOf(clip);
  const demands = { width, height, frameRate: fps, quality: new Quality({ bitrate }) };
  wakeCodecs();
  const codec = (await getFirstEncodableVideoCodec(CODECS[format ?? 'any'], demands)) as Codec | null;
  if (!codec) {
    const video = `${format ?? 'mp4 or webm'} video of ${width}x${height}`;
    const hint = isSecureContext ? '' : '; browsers offer one only over https or on localhost';
    throw new Error(`snowsettle: this browser has no encoder for ${video}${hint}`);
  }
  return { format: format ?? (codec === 'avc' ? 'mp4' : 'webm'), codec, bitrate, fps };
}

/** WebKitGTK 2.50 crashes when it is asked about an encoder before anything has started GStreamer. A frame starts it. */
function wakeCodecs(): void {
  if (typeof VideoFrame === 'undefined') return;
  new VideoFrame(new Uint8Array(16), { format: 'RGBA', codedWidth: 2, codedHeight: 2, timestamp: 0 }).close();
}

/** Turns what a canvas shows, frame after frame, into a file. */
export class Encoder {
  private readonly output: Output<Mp4OutputFormat | WebMOutputFormat, BufferTarget>;
  private readonly source: CanvasSource;
  private readonly fps: number;
  private frames = 0;

  constructor(canvas: OffscreenCanvas, { format, codec, bitrate, fps }: Encoding) {
    const container = format === 'mp4' ? new Mp4OutputFormat() : new WebMOutputFormat();
    this.output = new Output({ format: container, target: new BufferTarget() });
    this.source = new CanvasSource(canvas, {
      codec,
      quality: new Quality({ bitrate }),
      keyFrameInterval: KEY_FRAME_SECONDS,
    });
    this.output.addVideoTrack(this.source, { frameRate: fps });
    this.fps = fps;
  }

  /** Resolves when the encoder has room for another frame. */
  async add(): Promise<void> {
    if (!this.frames) await this.output.start();
    await this.source.add(this.frames++ / this.fps, 1 / this.fps);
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
}
