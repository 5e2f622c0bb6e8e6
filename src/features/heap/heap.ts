import { type DrawParams, drawUniforms, tint } from '../../gpu/canvas.ts';
import type { FeaturePasses, PilePainter, SharedByPasses } from '../../gpu/feature.ts';
import type { Tile } from '../../gpu/tiles/tile.ts';
import type { Trimming } from '../../gpu/tiles/trimmings.ts';
import { lampUniforms, toView } from '../../gpu/uniforms.ts';
import { heapOn, spriteSizeOn } from '../../settle/heap.ts';
import type { Ledge } from '../../settle/ledges.ts';
import type { Pile } from '../../settle/pile.ts';

/** Draws piles as heaps of the sprites that fell. */
export class HeapPass implements FeaturePasses, PilePainter {
  private readonly shared: SharedByPasses;

  constructor(shared: SharedByPasses) {
    this.shared = shared;
  }

  /** Until the sprites have loaded, the piles are snow. */
  pilePainter(): PilePainter | undefined {
    return this.shared.sprites.count > 0 ? this : undefined;
  }

  draw(params: DrawParams, tiles: readonly Tile[]): void {
    const { gl, programs, sprites } = this.shared;
    const program = programs.use('heap', params.given);
    program.set(...drawUniforms(gl, params), lampUniforms(params.lighting.lamps, params.view), sprites.uniforms);
    tint(gl, params.pileTint);
    for (const tile of tiles) {
      const { profile, pile, surface } = tile;
      if (pile.grains.count === 0) continue;
      const size = spriteSizeOn(pile, params.trim);
      program.set({ u_profile: profile, u_spriteSize: size, u_toView: toView(surface.toWorld, params.view) });
      tile.trimmings.draw(size, (ledge) => spritesOf(pile, ledge, size));
    }
  }

  dispose(): void {
    this.shared.tiles.freeTrimmings();
  }
}

/** From the lowest up, so that what fell last lies on top. */
function spritesOf(pile: Pile, ledge: Ledge, size: number): Trimming[] {
  const { ledges } = pile;
  return heapOn(pile, ledge, size)
    .sort((a, b) => a.height - b.height)
    .map(({ cell, height, chance, angle }) => [ledges.xOf(cell), ledges.base[cell], cell, height, chance, angle]);
}
