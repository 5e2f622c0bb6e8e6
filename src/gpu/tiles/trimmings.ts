import type { Ledge } from '../../settle/ledges.ts';
import type { Pile } from '../../settle/pile.ts';
import { type GL, Vertices } from '../objects.ts';

/** `x, y` is in the rest frame. An icicle has its length, and 1 if it hangs from a hem; a sprite, its height and its angle. */
export type Trimming = [x: number, y: number, cell: number, measure: number, chance: number, pose: number];

/** All the icicles or heaped sprites that a full pile would have. Their shaders show each as far as the profile allows. */
export class Trimmings {
  private readonly gl: GL;
  private readonly pile: Pile;
  private instances?: Vertices;
  private count = 0;
  private key = '';

  /** It takes no memory until it is drawn. */
  constructor(gl: GL, pile: Pile) {
    this.gl = gl;
    this.pile = pile;
  }

  /** A quad for each. `listOn` is asked again only when the pile or `size` has changed. */
  draw(size: number, listOn: (ledge: Ledge) => Trimming[]): void {
    const { gl, pile } = this;
    const key = [size, pile.reached.length, pile.mould.lean].join();
    this.instances ??= new Vertices(gl, 6, 'instance');
    this.instances.bind();
    if (key !== this.key) {
      const list = pile.reached.flatMap(listOn);
      [this.key, this.count] = [key, list.length];
      gl.bufferData(gl.ARRAY_BUFFER, new Float32Array(list.flat()), gl.STATIC_DRAW);
    }
    if (this.count > 0) gl.drawArraysInstanced(gl.TRIANGLE_STRIP, 0, 4, this.count);
  }

  /** It can be drawn again. */
  dispose(): void {
    this.instances?.dispose();
    [this.instances, this.key] = [undefined, ''];
  }
}
