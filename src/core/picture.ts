import { type DrawParams, WHITE } from '../gpu/canvas.ts';
import type { FlakeState } from '../gpu/flake-state.ts';
import type { Tile } from '../gpu/tiles/tile.ts';
import type { Scenery } from '../settle/scenery.ts';
import type { Setup } from './device.ts';
import type { Pace, PilePictures } from './pile-pictures.ts';

/** The px by which a pile may shrink before its snapshot is taken again. */
const SNAPSHOT_SLACK = 0.75;

interface Moment extends Pick<DrawParams, 'air' | 'stir' | 'given'>, Pace {
  /** Takes the piles, where they are not to be on the canvas. */
  readonly pictures?: PilePictures;
}

/** The drawing half of a frame. */
export function drawPicture(
  setup: Setup,
  scenery: Scenery,
  flakes: FlakeState,
  { isPassing, isScrolling, uploads, pictures, ...moment }: Moment,
): void {
  const { gpu, view, sky, color, lighting, highlights, settings, features } = setup;
  const lamplight = gpu.lamplight.follow(view, sky, lighting);
  const { field } = gpu.air;
  const params: DrawParams = {
    ...moment,
    view,
    sky,
    color,
    flakeTint: gpu.programs.runs('flakeColor') ? WHITE : color,
    pileTint: gpu.programs.runs('pileColor') ? WHITE : color,
    field,
    lighting,
    lamplight,
    shutter: settings.motionBlur,
    highlights,
  };

  const isHeap = features.heap && gpu.sprites.count > 0;
  const hasSnapshots = features.snapshots && isPassing && !isHeap && !gpu.programs.runs('pileColor');
  function drawPiles(params: DrawParams, tiles: Tile[]): void {
    if (features.icicles) gpu.icicles.draw(params, tiles);
    if (isHeap) gpu.heap.draw(params, tiles, gpu.sprites, scenery.trim);
    else if (hasSnapshots) gpu.snapshots.draw(params, tiles);
    else gpu.piles.draw(params, tiles);
  }
  pictures?.draw(setup, scenery, params, { isPassing, isScrolling, uploads }, drawPiles);

  // What is drawn into textures comes first, so that the canvas is drawn in one unbroken pass.
  const tiles = pictures ? [] : gpu.tiles.follow(scenery, hasSnapshots ? SNAPSHOT_SLACK : 0, uploads);
  gpu.grains.stamp(tiles);
  if (hasSnapshots) gpu.snapshots.take(params, tiles);
  gpu.mist.gather(params, flakes);
  gpu.clear();

  // Behind the scenery.
  gpu.mist.draw(params);
  gpu.flakes.draw(params, flakes, sky.front, sky.count);
  gpu.near.draw(params, flakes, gpu.sprites, sky.front, sky.count);
  if (features.hiding) gpu.hide.draw(params, gpu.solids.follow(scenery, uploads));

  // In front of it.
  gpu.flakes.draw(params, flakes, 0, sky.front);
  gpu.clumps.draw(params, scenery.clumps, gpu.sprites);
  if (tiles.length) drawPiles(params, tiles);
  gpu.near.draw(params, flakes, gpu.sprites, 0, sky.front);
  gpu.air.draw(params);
}
