export type PictureSource = Blob | URL | string | CanvasImageSource;

/** A canvas or a video may show something else by the time that the code has come. One that gives no copy is refused later. */
export async function asItIsNow(source: unknown): Promise<unknown> {
  const mayChange = /Canvas|Video/.test(Object.prototype.toString.call(source));
  return mayChange ? createImageBitmap(source as ImageBitmapSource).catch(() => source) : source;
}
