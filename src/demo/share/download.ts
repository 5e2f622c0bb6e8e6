import { make } from '../dom.ts';
import type { Show } from '../show.ts';

/** Saves a file, named for the scene and its own type. */
export function download(show: Show, file: Blob): void {
  const href = URL.createObjectURL(file);
  make('a', { href, download: `snowsettle-${show.link.scene}.${file.type.split('/')[1]}` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
