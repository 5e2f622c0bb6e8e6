import { type DrawParams, drawUniforms, tint } from '../../gpu/canvas.ts';
import type { FeaturePasses, SharedByPasses } from '../../gpu/feature.ts';
import type { Tile } from '../../gpu/tiles/tile.ts';
import type { Trimming } from '../../gpu/tiles/trimmings.ts';
import { lampUniforms, toView } from '../../gpu/uniforms.ts';
import { iciclesOn, RIPE } from '../../settle/icicles.ts';
import type { Ledge } from '../../settle/ledges.ts';
import type { Pile } from '../../settle/pile.ts';

/** Draws the icicles, each as long as the snow over it allows. */
export class IciclesPass implements FeaturePasses {
  private readonly shared: SharedByPasses;

  constructor(shared: SharedByPasses) {
    this.shared = shared;
  }

  drawBehindPiles(params: DrawParams, tiles: readonly Tile[]): void {
    const { gl, programs } = this.shared;
    const { icicles: longest } = params.trim;
    const program = programs.use('icicles', params.given);
    program.set(...drawUniforms(gl, params), lampUniforms(params.lighting.lamps, params.view));
    tint(gl, params.pileTint);
    for (const tile of tiles) {
      const { profile, pile, surface } = tile;
      if (pile.grains.count === 0) continue;
      program.set({ u_profile: profile, u_ripe: RIPE * pile.mould.holds, u_frost: pile.frost });
      program.set({ u_toView: toView(surface.toWorld, params.view) });
      tile.trimmings.draw(longest, (ledge) => iciclesOf(pile, ledge, longest));
    }
  }

  dispose(): void {
    this.shared.tiles.freeTrimmings();
  }
}

function iciclesOf(pile: Pile, ledge: Ledge, longest: number): Trimming[] {
  return iciclesOn(pile, ledge, longest).map(({ x, y, cell, length, chance, isOnHem }) => [
    x,
    y,
    cell,
    length,
    chance,
    +isOnHem,
  ]);
}
