import { causeOf } from './cause.ts';

export const NO_PICTURE = 'That is not a picture file. Use an SVG, PNG, WebP or JPEG.';

export const refusalOf = (file: Blob, error: unknown) =>
  `No snow on ${file instanceof File ? file.name : 'that'}: ${causeOf(error)}.`;

/** The picture in a drop or a paste. Drawing programs put SVG on the clipboard as text. */
export function pictureIn(data: DataTransfer | null): Blob | undefined {
  const markup = data?.getData('text/plain') ?? '';
  return data?.files[0] ?? (markup.includes('<svg') ? new Blob([markup]) : undefined);
}

/** Takes what is dropped anywhere on the page, since the browser would leave the page to show it. */
export function catchDrops(onDrop: (picture: Blob | undefined) => void): void {
  const isInField = ({ target }: Event) => target instanceof Element && target.closest('[type=text], textarea, .sheet');

  addEventListener('dragover', (event) => {
    if (!isInField(event) || event.dataTransfer?.types.includes('Files')) event.preventDefault();
  });

  function drop(event: DragEvent): void {
    const file = event.dataTransfer?.files[0];
    const field = isInField(event);
    // A field takes text, and the editor also a file of code.
    if (field && (!file || (field.matches('.sheet') && !file.type.startsWith('image/')))) return;
    event.preventDefault();
    event.stopPropagation();
    if (!document.querySelector('dialog[open]')) onDrop(pictureIn(event.dataTransfer));
  }
  addEventListener('drop', drop, { capture: true });
}
