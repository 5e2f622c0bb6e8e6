import type { GL } from './objects.ts';

const SPRITE_SIZE = 128;
const MIP_LEVELS = 8;

/** A small 2D canvas for reading back, on a page or in a worker. */
export function scratchContext(size: number) {
  const canvas = typeof OffscreenCanvas === 'undefined' ? document.createElement('canvas') : new OffscreenCanvas(1, 1);
  canvas.width = canvas.height = size;
  return canvas.getContext('2d', { willReadFrequently: true }) as OffscreenCanvasRenderingContext2D;
}

/** The user's pictures for near flakes, one to a layer of an array texture. */
export class Sprites {
  /** Layers in use. With none, the shader makes crystals. */
  count = 0;
  readonly textures: { u_spriteSheet: WebGLTexture | null } = { u_spriteSheet: null };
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

  private upload(layers: Uint8ClampedArray[]): void {
    const { gl } = this;
    this.dispose();
    this.textures.u_spriteSheet = gl.createTexture();
    gl.bindTexture(gl.TEXTURE_2D_ARRAY, this.textures.u_spriteSheet);
    gl.texStorage3D(gl.TEXTURE_2D_ARRAY, MIP_LEVELS, gl.RGBA8, SPRITE_SIZE, SPRITE_SIZE, layers.length);
    layers.forEach((pixels, layer) => {
      gl.texSubImage3D(
        gl.TEXTURE_2D_ARRAY,
        0,
        0,
        0,
        layer,
        SPRITE_SIZE,
        SPRITE_SIZE,
        1,
        gl.RGBA,
        gl.UNSIGNED_BYTE,
        pixels,
      );
    });
    gl.generateMipmap(gl.TEXTURE_2D_ARRAY);
    this.count = layers.length;
  }

  dispose(): void {
    this.gl.deleteTexture(this.textures.u_spriteSheet);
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
