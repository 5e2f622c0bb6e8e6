import { clamp } from '../base/numbers.ts';
import type { Solid } from '../gpu/solids.ts';
import type { Tile } from '../gpu/tiles/tile.ts';
import type { Sky } from '../gpu/uniforms.ts';
import type { FallingClump } from '../settle/clumps.ts';
import type { Scenery } from '../settle/scenery.ts';

/** All that is drawn at one `z`. */
export interface Layer {
  readonly z: number;
  /** The flakes before this index pass in front of it. */
  readonly front: number;
  readonly solids: Solid[];
  readonly tiles: Tile[];
  readonly clumps: FallingClump[];
}

/** This share of the flakes that have a depth of their own pass in front of the nearest layer. */
const IN_FRONT_OF_ALL = 0.4;
/** The flakes are dealt out in steps, since each costs draw calls. */
const STEPS = 7;

/** From the farthest to the nearest. There is always one. */
export function layersOf(scenery: Scenery, sky: Sky, solids: Solid[], tiles: Tile[]): Layer[] {
  const [far, near] = scenery.depths;
  const kept = IN_FRONT_OF_ALL * Math.min(1, sky.ranked / sky.front);
  const layers = new Map<number, Layer>();
  function layerAt(depth: number): Layer {
    const z = clamp(depth, far, near);
    const nearness = Math.round((STEPS * (z - far)) / (near - far || 1)) / STEPS;
    const layer = layers.get(z) ?? {
      z,
      front: Math.round(sky.front * kept ** nearness),
      solids: [],
      tiles: [],
      clumps: [],
    };
    layers.set(z, layer);
    return layer;
  }
  layerAt(far);
  for (const solid of solids) layerAt(solid.surface.z).solids.push(solid);
  for (const tile of tiles) layerAt(tile.pile.mould.isGround ? near : tile.surface.z).tiles.push(tile);
  for (const clump of scenery.clumps.list) layerAt(clump.z).clumps.push(clump);
  return [...layers.values()].sort((a, b) => a.z - b.z);
}
