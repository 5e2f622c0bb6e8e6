/** Loads `blob` as an image, in which no script runs and nothing is fetched. Null if the browser cannot read it. */
export function loadImage(blob: Blob): Promise<HTMLImageElement | null> {
  const image = new Image();
  image.src = URL.createObjectURL(blob);
  return whenLoaded(image).finally(() => URL.revokeObjectURL(image.src));
}

export const loadSvg = (markup: string) => loadImage(new Blob([markup], { type: 'image/svg+xml' }));

/** Waits for the header only, so that a picture can be refused for its size before it is decoded. */
function whenLoaded(image: HTMLImageElement): Promise<HTMLImageElement | null> {
  return new Promise((resolve) => {
    image.onload = () => resolve(image);
    image.onerror = () => resolve(null);
  });
}
