/**
 * Loads an image, in which no script runs and nothing is fetched. Null if the browser cannot read it.
 * It is not decoded yet, so it can still be refused for its size.
 */
export function loadImage(source: Blob | string): Promise<HTMLImageElement | null> {
  const image = new Image();
  image.src = typeof source === 'string' ? source : URL.createObjectURL(source);
  return new Promise((resolve) => {
    image.onload = image.onerror = (event) => {
      URL.revokeObjectURL(image.src);
      resolve((event as Event).type === 'load' ? image : null);
    };
  });
}

/** A <foreignObject> in a blob makes a canvas unreadable, so each becomes a group, which draws no HTML. */
export const loadSvg = (markup: string) =>
  loadImage(new Blob([markup.replace(/(<\/?)foreignObject/g, '$1g')], { type: 'image/svg+xml' }));
