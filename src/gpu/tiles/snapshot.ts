import type { GL } from '../objects.ts';
import { Target } from '../target.ts';

/** In device pixels from the canvas's bottom left, as GL counts. */
export type PixelBox = readonly [left: number, bottom: number, width: number, height: number];

/** A pile as it was last lit. Where the CPU does the drawing, showing that again costs a small part of lighting it. */
export class Snapshot {
  readonly picture: Target;
  /** Where it lies, or null while there is no picture to show. */
  box: PixelBox | null = null;
  takenAt = 0;
  /** That of its tile, when it was taken. */
  revision = 0;
  private setting = '';

  constructor(gl: GL) {
    this.picture = new Target(gl, gl.RGBA8);
  }

  /** Takes all that its look depends on, but for its depth. Says whether that is as it was in the last frame. */
  holdsStill(setting: string): boolean {
    if (setting === this.setting) return true;
    this.setting = setting;
    this.box = null;
    return false;
  }

  /** Clears the picture and binds it. */
  expose(box: PixelBox, revision: number, time: number): void {
    const [, , width, height] = box;
    this.box = box;
    this.revision = revision;
    this.takenAt = time;
    this.picture.resize(width, height);
    this.picture.clear();
  }

  dispose(): void {
    this.picture.dispose();
  }
}
