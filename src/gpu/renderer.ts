import { Atlas } from './atlas.ts';
import { clearCanvas } from './canvas.ts';
import { JoinedFeatures } from './feature.ts';
import { type GL, hasHalfFloats, isSoftware } from './objects.ts';
import { ClumpsPass } from './passes/clumps.ts';
import { FallPass } from './passes/fall.ts';
import { FlakesPass } from './passes/flakes.ts';
import { GrainsPass } from './passes/grains.ts';
import { HidePass } from './passes/hide.ts';
import { LamplightPass } from './passes/lamplight.ts';
import { NearPass } from './passes/near.ts';
import { PilesPass } from './passes/piles.ts';
import type { Hooks } from './programs/hooks.ts';
import { Programs } from './programs/programs.ts';
import { Pacing } from './readback/pacing.ts';
import { Sampler } from './readback/sampler.ts';
import { Solids } from './solids.ts';
import { Sprites } from './sprites.ts';
import { Tiles } from './tiles/tiles.ts';

export type Renderer = ReturnType<typeof createRenderer>;

/** The core's passes and every GL object, for the life of one context. After a restore there is simply a new renderer. */
export function createRenderer(gl: GL, hooks: Hooks, onShaderChange: () => void) {
  const tiles = new Tiles(gl);
  const programs = new Programs(gl, hooks, (pass) => {
    // These hold what the old shaders drew.
    if (pass === 'grains') tiles.dispose();
    if (pass === 'lamplight') owners.lamplight.dispose();
    onShaderChange();
  });
  const owners = {
    programs,
    tiles,
    sprites: new Sprites(gl),
    sampler: new Sampler(gl),
    pacing: new Pacing(gl),
    solids: new Solids(gl),
    lamplight: new LamplightPass(gl, programs),
    fall: new FallPass(gl, programs),
    clumps: new ClumpsPass(gl, programs),
  };
  const piles = new PilesPass(gl, programs);
  const features = new JoinedFeatures({ ...owners, gl, piles });
  let halfFloats: boolean | undefined;
  let software: boolean | undefined;
  gl.enable(gl.BLEND);

  return {
    ...owners,
    atlas: new Atlas(gl),
    grains: new GrainsPass(gl, programs),
    flakes: new FlakesPass(gl, programs),
    piles,
    features,
    near: new NearPass(gl, programs),
    hide: new HidePass(gl, programs),
    hasHalfFloats: () => (halfFloats ??= hasHalfFloats(gl)),
    isSoftware: () => (software ??= isSoftware(gl)),
    clear: () => clearCanvas(gl),
    dispose() {
      clearCanvas(gl);
      gl.bindVertexArray(null);
      for (const owner of [features, ...Object.values(owners)]) owner.dispose();
    },
  };
}
