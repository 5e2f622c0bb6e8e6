// A feature brings its own shaders and passes, and joins the frame at the places that are named here.
import type { Scenery } from '../settle/scenery.ts';
import type { DrawParams, Highlights } from './canvas.ts';
import type { Switches } from './constants.ts';
import type { FlakeState } from './flake-state.ts';
import type { GL } from './objects.ts';
import type { FallStep, Mover } from './passes/fall.ts';
import type { PilesPass } from './passes/piles.ts';
import type { Programs } from './programs/programs.ts';
import type { Sources } from './programs/shaders.ts';
import type { Solids } from './solids.ts';
import type { Sprites } from './sprites.ts';
import type { Tile } from './tiles/tile.ts';
import type { Tiles } from './tiles/tiles.ts';

export interface Feature {
  shaders(highlights: Highlights): Sources;
  /** The code that it switches on in the other shaders. */
  readonly switches?: Switches;
  /** Makes its passes, which last while it is on. */
  join(shared: SharedByPasses): FeaturePasses;
}

export interface SharedByPasses {
  readonly gl: GL;
  readonly programs: Programs;
  readonly piles: PilesPass;
  readonly tiles: Tiles;
  readonly solids: Solids;
  readonly sprites: Sprites;
}

/** The places, in the order of a frame. */
export interface FeaturePasses {
  /** Before the flakes take a step, and before they are drawn without taking it. */
  beforeFall?(step: FallStep, scenery: Scenery): void;
  beforePreview?(step: FallStep): void;
  /** The air that flakes are to read. */
  readonly field?: WebGLTexture | null;
  /** What moves the flakes in place of the fall, and the diameter of those that it holds. */
  readonly mover?: Mover;
  readonly heldDiameter?: number;
  /** The textures that hooks read in place of the pictures among `uniforms`, by name. */
  textures?(): object;
  /** Offers to draw the piles in place of the usual pass. `isPassing` says that the next frame will soon follow. */
  pilePainter?(isPassing: boolean): PilePainter | undefined;
  drawOffCanvas?(params: DrawParams, flakes: FlakeState): void;
  drawBehindAll?(params: DrawParams): void;
  drawBehindPiles?(params: DrawParams, tiles: readonly Tile[]): void;
  /** After the flakes from index `first` up to `end`. */
  drawOverFlakes?(params: DrawParams, flakes: FlakeState, first: number, end: number): void;
  drawOverAll?(params: DrawParams): void;
  dispose?(): void;
}

export interface PilePainter {
  /** The px by which a pile may shrink before its tile is brought up to date. */
  readonly slack?: number;
  /** Runs off the canvas, before `draw`. */
  prepare?(params: DrawParams, tiles: readonly Tile[]): void;
  draw(params: DrawParams, tiles: readonly Tile[]): void;
}

export const fieldOf = (features: readonly FeaturePasses[]) => features.find(({ field }) => field)?.field ?? null;

export const gathererOf = (features: readonly FeaturePasses[]) => features.find(({ mover }) => mover);

/** The passes of the features that are on, in one context. */
export class JoinedFeatures {
  private readonly shared: SharedByPasses;
  private readonly joined = new Map<Feature, FeaturePasses>();

  constructor(shared: SharedByPasses) {
    this.shared = shared;
  }

  /** Gives the passes of these, and frees those of all others. */
  follow(features: readonly Feature[]): FeaturePasses[] {
    for (const [feature, passes] of this.joined) {
      if (features.includes(feature)) continue;
      passes.dispose?.();
      this.joined.delete(feature);
    }
    return features.map((feature) => {
      const passes = this.joined.get(feature) ?? feature.join(this.shared);
      this.joined.set(feature, passes);
      return passes;
    });
  }

  dispose(): void {
    this.follow([]);
  }
}
