import type { GL } from '../objects.ts';
import { Target } from '../target.ts';

/** The px by which a pile may grow or shrink before its snapshot is too old. */
const MOST_DRIFT = 0.75;

/** In device pixels from the canvas's bottom left, as GL counts. */
export type PixelBox = readonly [left: number, bottom: number, width: number, height: number];

/** A pile as it was last lit. Where the CPU does the drawing, showing that again costs a small part of lighting it. */
export class Snapshot {
  readonly picture: Target;
  /** Where it lies, or null while there is no picture to show. */
  box: PixelBox | null = null;
  takenAt = 0;
  private setting = '';
  private depth = new Float32Array(0);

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

  shows(depth: Float32Array): boolean {
    if (!this.box) return false;
    for (let cell = 0; cell < depth.length; cell++)
      if (Math.abs(depth[cell] - this.depth[cell]) > MOST_DRIFT) return false;
    return true;
  }

  /** Clears the picture and binds it, so that what is drawn as if on the canvas lands in it. */
  expose(gl: GL, box: PixelBox, depth: Float32Array, time: number): void {
    const [left, bottom, width, height] = box;
    this.box = box;
    this.depth = depth.slice();
    this.takenAt = time;
    this.picture.resize(width, height);
    this.picture.clear();
    gl.viewport(-left, -bottom, gl.drawingBufferWidth, gl.drawingBufferHeight);
  }

  dispose(): void {
    this.picture.dispose();
  }
}
