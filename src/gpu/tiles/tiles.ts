import type { Pile } from '../../settle/pile.ts';
import type { Scenery } from '../../settle/scenery.ts';
import type { Surface } from '../../settle/surface.ts';
import type { GL } from '../objects.ts';
import type { UploadBudget } from '../upload-budget.ts';
import { Tile } from './tile.ts';

/** Tiles are freed when they are not needed: the CPU holds all that it takes to make one again. */
export class Tiles {
  private readonly gl: GL;
  private readonly byPile = new Map<Pile, Tile>();

  constructor(gl: GL) {
    this.gl = gl;
  }

  /** The tiles of the piles in view, in order of drawing and with their profiles up to date to `slack` px. It frees the rest. */
  follow(scenery: Scenery, slack: number, uploads: UploadBudget): Tile[] {
    scenery.sew();
    // A pile that was cut anew is no newcomer, and must not blink.
    const wereShown = new Set([...this.byPile.values()].map(({ surface }) => surface));
    const surfaces = scenery.all().filter((surface) => surface.pile.grains.buffered > 0 && scenery.isInView(surface));
    this.keepOnly(surfaces);
    return surfaces
      .filter((surface) => wereShown.has(surface) || uploads.grants(surface.pile.ledges.cells))
      .map((surface) => this.of(surface, slack));
  }

  /** A surface's tile, which is made if need be, and is up to date to `slack` px. */
  of(surface: Surface, slack = 0): Tile {
    const tile = this.byPile.get(surface.pile) ?? new Tile(this.gl, surface);
    this.byPile.set(surface.pile, tile);
    tile.follow(slack);
    return tile;
  }

  keepOnly(surfaces: readonly Surface[]): void {
    const kept = new Set(surfaces.map(({ pile }) => pile));
    for (const pile of this.byPile.keys()) if (!kept.has(pile)) this.free(pile);
  }

  freeTrimmings(): void {
    for (const tile of this.byPile.values()) tile.trimmings.dispose();
  }

  /** Frees them all. The next `follow` makes them anew. */
  dispose(): void {
    for (const pile of this.byPile.keys()) this.free(pile);
  }

  private free(pile: Pile): void {
    this.byPile.get(pile)?.dispose();
    this.byPile.delete(pile);
  }
}
