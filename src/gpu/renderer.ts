import { clearCanvas } from './canvas.ts';
import type { GL } from './objects.ts';
import { ClumpsPass } from './passes/clumps.ts';
import { FallPass } from './passes/fall.ts';
import { FlakesPass } from './passes/flakes.ts';
import { GrainsPass } from './passes/grains.ts';
import { NearPass } from './passes/near.ts';
import { PilesPass } from './passes/piles.ts';
import { Programs } from './programs/programs.ts';
import { Pacing } from './readback/pacing.ts';
import { Sampler } from './readback/sampler.ts';
import { Sprites } from './sprites.ts';
import { Tiles } from './tiles/tiles.ts';

export type Renderer = ReturnType<typeof createRenderer>;

/** Every pass and every GL object, for the life of one context. After a restore there is simply a new renderer. */
export function createRenderer(gl: GL, onShaderChange: () => void) {
  const tiles = new Tiles(gl);
  const programs = new Programs(gl, (pass) => {
    // The tiles hold what the old shaders stamped.
    if (pass === 'grains') tiles.dispose();
    onShaderChange();
  });
  const owners = {
    programs,
    tiles,
    sprites: new Sprites(gl),
    sampler: new Sampler(gl),
    pacing: new Pacing(gl),
    fall: new FallPass(gl, programs),
    clumps: new ClumpsPass(gl, programs),
  };
  gl.enable(gl.BLEND);

  return {
    ...owners,
    grains: new GrainsPass(gl, programs),
    flakes: new FlakesPass(gl, programs),
    piles: new PilesPass(gl, programs),
    near: new NearPass(gl, programs),
    clear: () => clearCanvas(gl),
    dispose() {
      clearCanvas(gl);
      gl.bindVertexArray(null);
      for (const owner of Object.values(owners)) owner.dispose();
    },
  };
}
