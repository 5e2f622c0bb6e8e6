import type { GL } from '../../gpu/objects.ts';
import { scratchContext } from '../../gpu/scratch.ts';
import { isLoading } from '../../gpu/sprites.ts';

/** The key of a clear texture among the values that hooks read. No uniform can have this name. */
export const BLANK = '__blank';

/** The `readyState` from which a video has a frame. */
const HAVE_CURRENT_DATA = 2;

/** The members of every kind of picture. */
export type AnyPicture = CanvasImageSource &
  Partial<Pick<HTMLImageElement, 'naturalWidth' | 'naturalHeight' | 'loading'>> &
  Partial<Pick<HTMLVideoElement, 'videoWidth' | 'videoHeight' | 'readyState' | 'currentTime' | 'seeking' | 'error'>> &
  Partial<Pick<VideoFrame, 'displayWidth' | 'displayHeight'> & Pick<ImageBitmap, 'width' | 'height'>>;

/** The texture of one uniform, with straight alpha. It is clear until a picture has been read, and then holds the last. */
export class PictureTexture {
  /** twgl binds these two. */
  readonly texture: WebGLTexture;
  readonly sampler = null;
  private readonly gl: GL;
  private shown = '';

  constructor(gl: GL) {
    this.gl = gl;
    this.texture = gl.createTexture();
    gl.bindTexture(gl.TEXTURE_2D, this.texture);
    gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA8, 1, 1, 0, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, gl.LINEAR);
    for (const wrap of [gl.TEXTURE_WRAP_S, gl.TEXTURE_WRAP_T]) gl.texParameteri(gl.TEXTURE_2D, wrap, gl.CLAMP_TO_EDGE);
  }

  /** Uploads the picture if it has loaded, and its revision or its moment is new. Throws, once, if it cannot be read. */
  follow(picture: AnyPicture, revision: number): void {
    const { gl } = this;
    const wanted = `${revision} ${picture.currentTime}`;
    const lacksFrame = picture.seeking || (picture.readyState ?? HAVE_CURRENT_DATA) < HAVE_CURRENT_DATA;
    if (wanted === this.shown || isLoading(picture) || (lacksFrame && !picture.error)) return;
    this.shown = wanted;
    if (picture.error) throw picture.error;
    const source = uploadable(picture, gl.getParameter(gl.MAX_TEXTURE_SIZE) ?? 1);
    gl.bindTexture(gl.TEXTURE_2D, this.texture);
    gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA8, gl.RGBA, gl.UNSIGNED_BYTE, source);
  }

  /** On a page, a pile is drawn again when the text of what its hook reads has changed. */
  toString(): string {
    return this.shown;
  }

  dispose(): void {
    this.gl.deleteTexture(this.texture);
  }
}

/** GL takes a bitmap's alpha as it was made, sizes an SVG by its element and refuses what is too large. A copy evens that out. */
function uploadable(picture: AnyPicture, largest: number): TexImageSource {
  const width = picture.naturalWidth || picture.videoWidth || picture.displayWidth || picture.width;
  const height = picture.naturalHeight || picture.videoHeight || picture.displayHeight || picture.height;
  if (!width || !height) throw new Error('it has no pixels');
  const scale = Math.min(1, largest / Math.max(width, height));
  if (scale === 1 && (picture.videoWidth || 'getContext' in picture)) return picture as TexImageSource;
  const context = scratchContext(1);
  const { canvas } = context;
  canvas.width = Math.max(1, Math.floor(width * scale));
  canvas.height = Math.max(1, Math.floor(height * scale));
  context.drawImage(picture, 0, 0, canvas.width, canvas.height);
  return canvas;
}
