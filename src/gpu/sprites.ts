import { indexed } from '../base/lists.ts';
import type { Sprite } from '../base/sprite.ts';
import type { GL } from './objects.ts';
import { canReadPixels, SCRAMBLED_READS } from './readback/scrambling.ts';
import { scratchContext } from './scratch.ts';

const SPRITE_SIZE = 128;
const LEVELS = Math.log2(SPRITE_SIZE) + 1;
/** A clear border keeps the quad's edges smooth. */
const INSIDE = SPRITE_SIZE - 4;

/** The user's pictures for near flakes, one to a layer of an array texture. */
export class Sprites {
  /** Layers in use. With none, the shader makes crystals. */
  count = 0;
  private texture: WebGLTexture | null = null;
  private readonly gl: GL;
  private loaded: readonly Sprite[] | null = null;

  constructor(gl: GL) {
    this.gl = gl;
  }

  get uniforms() {
    return { u_sprites: this.count, u_spriteSheet: this.texture };
  }

  /** Uploads a new list once all of it has loaded. Throws, once, if a picture cannot be read. */
  follow(pictures: readonly Sprite[]): void {
    if (pictures === this.loaded || pictures.some(isLoading)) return;
    this.loaded = pictures;
    this.count = 0;
    if (pictures.length === 0) return;
    if (!canReadPixels()) throw new Error(SCRAMBLED_READS);
    this.upload(pictures.map(readSprite));
  }

  dispose(): void {
    this.gl.deleteTexture(this.texture);
  }

  private upload(layers: Uint8ClampedArray[]): void {
    const { gl } = this;
    const { TEXTURE_2D_ARRAY: target } = gl;
    this.dispose();
    this.texture = gl.createTexture();
    gl.bindTexture(target, this.texture);
    gl.texStorage3D(target, LEVELS, gl.RGBA8, SPRITE_SIZE, SPRITE_SIZE, layers.length);
    for (const [layer, pixels] of indexed(layers)) {
      gl.texSubImage3D(target, 0, 0, 0, layer, SPRITE_SIZE, SPRITE_SIZE, 1, gl.RGBA, gl.UNSIGNED_BYTE, pixels);
    }
    gl.generateMipmap(target);
    this.count = layers.length;
  }
}

export function isLoading(picture: Sprite): picture is HTMLImageElement {
  return typeof picture === 'object' && 'complete' in picture && !picture.complete;
}

function readSprite(sprite: Sprite, index: number): Uint8ClampedArray {
  const context = scratchContext(SPRITE_SIZE);
  context.translate(SPRITE_SIZE / 2, SPRITE_SIZE / 2);
  try {
    if (typeof sprite === 'string') drawText(context, sprite);
    else drawPicture(context, sprite);
    const { data } = context.getImageData(0, 0, SPRITE_SIZE, SPRITE_SIZE);
    // Premultiplied before filtering, or clear pixels would darken the edges.
    return data.map((value, i) => (i % 4 === 3 ? value : (value * data[i | 3]) / 255));
  } catch (cause) {
    throw new Error(`snowsettle: sprites[${index}] is broken, or from another origin, and cannot be read`, { cause });
  }
}

function drawPicture(context: OffscreenCanvasRenderingContext2D, picture: CanvasImageSource): void {
  const sized = picture as HTMLImageElement & HTMLVideoElement & VideoFrame;
  const width = sized.naturalWidth || sized.videoWidth || sized.displayWidth || Number(sized.width) || 1;
  const height = sized.naturalHeight || sized.videoHeight || sized.displayHeight || Number(sized.height) || 1;
  const scale = INSIDE / Math.max(width, height);
  context.drawImage(picture, (-width * scale) / 2, (-height * scale) / 2, width * scale, height * scale);
}

/** Its ink fills the sprite. Letters are white, so that the `color` setting gives them their colour. */
function drawText(context: OffscreenCanvasRenderingContext2D, text: string): void {
  Object.assign(context, { font: `${INSIDE}px system-ui, sans-serif`, fillStyle: 'white' });
  const ink = context.measureText(text);
  const width = ink.actualBoundingBoxLeft + ink.actualBoundingBoxRight;
  const height = ink.actualBoundingBoxAscent + ink.actualBoundingBoxDescent;
  const scale = INSIDE / Math.max(width, height, 1);
  context.scale(scale, scale);
  context.fillText(text, ink.actualBoundingBoxLeft - width / 2, ink.actualBoundingBoxAscent - height / 2);
}
