import { type GL, Vertices } from '../objects.ts';
import { RenderTarget } from '../render-target.ts';
import { boxAround, type PixelBox, trianglesOf } from './strips.ts';

/** Seconds for which a pile must hold still. Taking a snapshot that is shown once costs more than it saves. */
const HOLD = 0.2;

/** A pile as it was last lit. Where the CPU does the drawing, showing that again costs a small part of lighting it. */
export class Snapshot {
  readonly picture: RenderTarget;
  /** Where it lies, or null while there is no picture to show. */
  box: PixelBox | null = null;
  takenAt = 0;
  /** That of its tile, when it was taken. */
  revision = 0;
  /** Whether it is to be taken again in the next frame. */
  isDue = false;
  private readonly gl: GL;
  private readonly strips: Vertices;
  private corners = 0;
  private look = '';
  private changedAt = 0;

  constructor(gl: GL) {
    this.gl = gl;
    this.picture = new RenderTarget(gl, gl.RGBA8);
    this.strips = new Vertices(gl, 2, 'vertex');
  }

  /** Takes all that its look depends on, but for its depth. Says whether that has been the same for a while. */
  holdsStill(look: string, time: number): boolean {
    if (look !== this.look) [this.look, this.changedAt, this.box] = [look, time, null];
    // The clock wraps.
    return this.box !== null || Math.abs(time - this.changedAt) > HOLD;
  }

  /** Takes the part of the canvas that it stands for. */
  fit(strips: readonly PixelBox[]): void {
    const { gl } = this;
    this.box = strips.length > 0 ? boxAround(strips) : null;
    if (!this.box) return;
    const triangles = trianglesOf(strips);
    this.strips.bind();
    gl.bufferData(gl.ARRAY_BUFFER, triangles, gl.STATIC_DRAW);
    this.corners = triangles.length / 2;
    this.picture.resize(this.box[2], this.box[3]);
  }

  /** Clears the picture and binds it. */
  begin(revision: number, time: number): void {
    this.revision = revision;
    this.takenAt = time;
    this.isDue = false;
    this.picture.clear();
  }

  draw(): void {
    this.strips.bind();
    this.gl.drawArrays(this.gl.TRIANGLES, 0, this.corners);
  }

  dispose(): void {
    this.picture.dispose();
    this.strips.dispose();
  }
}
