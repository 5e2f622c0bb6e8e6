import { heapOn, spriteSizeOn } from '../../settle/heap.ts';
import { iciclesOn } from '../../settle/icicles.ts';
import type { Ledge } from '../../settle/ledges.ts';
import type { Pile } from '../../settle/pile.ts';
import type { Trim } from '../../settle/trim.ts';
import { type GL, Vertices } from '../objects.ts';

/** `x, y` is in the rest frame. `measure` is an icicle's length, or a sprite's height in its stack. */
type Instance = [x: number, y: number, cell: number, measure: number, chance: number, angle: number];

/** All the icicles or heaped sprites that a full pile would have. Their shaders show each as far as the profile allows. */
export class Trimmings {
  readonly instances: Vertices;
  count = 0;
  private readonly gl: GL;
  private key = '';

  constructor(gl: GL) {
    this.gl = gl;
    this.instances = new Vertices(gl, 6, 'instance');
  }

  follow(pile: Pile, trim: Trim): void {
    const { icicles, heap } = trim;
    const key = [icicles, heap, pile.reached.length, pile.mould.lean].join();
    if (key === this.key) return;
    this.key = key;
    const list = pile.reached.flatMap((ledge) =>
      heap ? spritesOf(pile, ledge, spriteSizeOn(pile, trim)) : iciclesOf(pile, ledge, icicles),
    );
    this.count = list.length;
    this.instances.bind();
    this.gl.bufferData(this.gl.ARRAY_BUFFER, new Float32Array(list.flat()), this.gl.STATIC_DRAW);
  }

  dispose(): void {
    this.instances.dispose();
  }
}

function iciclesOf(pile: Pile, ledge: Ledge, longest: number): Instance[] {
  return iciclesOn(pile, ledge, longest).map(({ x, y, cell, length, chance }) => [x, y, cell, length, chance, 0]);
}

/** From the lowest up, so that what fell last lies on top. */
function spritesOf(pile: Pile, ledge: Ledge, size: number): Instance[] {
  const { ledges } = pile;
  return heapOn(pile, ledge, size)
    .sort((a, b) => a.height - b.height)
    .map(({ cell, height, chance, angle }) => [ledges.xOf(cell), ledges.base[cell], cell, height, chance, angle]);
}
