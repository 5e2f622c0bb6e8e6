import { createTexture } from 'twgl.js';
import type { GL } from './objects.ts';
import { scratchContext } from './scratch.ts';

const SPRITE_SIZE = 128;

/** The user's pictures for near flakes, one to a layer of an array texture. */
export class Sprites {
  /** Layers in use. With none, the shader makes crystals. */
  count = 0;
  texture: WebGLTexture | null = null;
  private readonly gl: GL;
  private loaded: readonly CanvasImageSource[] | null = null;

  constructor(gl: GL) {
    this.gl = gl;
  }

  /** Uploads a new list once all of it has loaded. Throws, once, if a picture cannot be read. */
  follow(pictures: readonly CanvasImageSource[]): void {
    if (pictures === this.loaded || pictures.some(isLoading)) return;
    this.loaded = pictures;
    this.count = 0;
    if (pictures.length > 0) this.upload(pictures.map(readSprite));
  }

  dispose(): void {
    this.gl.deleteTexture(this.texture);
  }

  private upload(layers: Uint8ClampedArray[]): void {
    const { gl } = this;
    const src = new Uint8Array(layers.length * layers[0].length);
    for (const [layer, pixels] of layers.entries()) src.set(pixels, layer * pixels.length);
    this.dispose();
    const size = { width: SPRITE_SIZE, height: SPRITE_SIZE, depth: layers.length };
    this.texture = createTexture(gl, { target: gl.TEXTURE_2D_ARRAY, src, ...size, auto: false });
    gl.generateMipmap(gl.TEXTURE_2D_ARRAY);
    this.count = layers.length;
  }
}

export function isLoading(picture: CanvasImageSource): picture is HTMLImageElement {
  return 'complete' in picture && !picture.complete;
}

function readSprite(picture: CanvasImageSource, index: number): Uint8ClampedArray {
  const sized = picture as HTMLImageElement & HTMLVideoElement & VideoFrame;
  const width = sized.naturalWidth || sized.videoWidth || sized.displayWidth || Number(sized.width) || 1;
  const height = sized.naturalHeight || sized.videoHeight || sized.displayHeight || Number(sized.height) || 1;
  // A clear border keeps the quad's edges smooth.
  const scale = (SPRITE_SIZE - 4) / Math.max(width, height);
  const context = scratchContext(SPRITE_SIZE);
  try {
    context.translate(SPRITE_SIZE / 2, SPRITE_SIZE / 2);
    context.drawImage(picture, (-width * scale) / 2, (-height * scale) / 2, width * scale, height * scale);
    const { data } = context.getImageData(0, 0, SPRITE_SIZE, SPRITE_SIZE);
    // Premultiplied before filtering, or clear pixels would darken the edges.
    return data.map((value, i) => (i % 4 === 3 ? value : (value * data[i | 3]) / 255));
  } catch (cause) {
    throw new Error(`snowsettle: sprites[${index}] is broken, or from another origin, and cannot be read`, { cause });
  }
}
