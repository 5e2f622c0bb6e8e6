import type { Allowance } from '../gpu/allowance.ts';
import { type Shot, WHITE } from '../gpu/canvas.ts';
import type { FlakeState } from '../gpu/flake-state.ts';
import type { Scenery } from '../settle/scenery.ts';
import type { Setup } from './device.ts';

/** The px by which a pile may shrink before its snapshot is taken again. */
const SNAPSHOT_SLACK = 0.75;

interface Moment extends Pick<Shot, 'air' | 'stir' | 'given'> {
  /** Whether the next frame will soon replace this one. Only then may piles be shown a little late. */
  readonly isPassing: boolean;
  readonly allowance: Allowance;
}

/** The drawing half of a frame. */
export function drawPicture(
  setup: Setup,
  scenery: Scenery,
  flakes: FlakeState,
  { isPassing, allowance, ...moment }: Moment,
): void {
  const { gpu, view, sky, color, lighting, highlights, settings, features } = setup;
  const lamplight = gpu.lamplight.follow(view, sky, lighting);
  const { field } = gpu.air;
  const shot: Shot = {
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

  // What is drawn into textures comes first, so that the canvas is drawn in one unbroken pass.
  const tiles = gpu.tiles.follow(scenery, hasSnapshots ? SNAPSHOT_SLACK : 0, allowance);
  gpu.grains.stamp(tiles);
  if (hasSnapshots) gpu.snapshots.take(shot, tiles);
  gpu.mist.gather(shot, flakes);
  gpu.clear();

  // Behind the scenery.
  gpu.mist.draw(shot);
  gpu.flakes.draw(shot, flakes, sky.front, sky.count);
  gpu.near.draw(shot, flakes, gpu.sprites, sky.front, sky.count);
  if (features.hiding) gpu.hide.draw(shot, gpu.solids.follow(scenery, allowance));

  // In front of it.
  gpu.flakes.draw(shot, flakes, 0, sky.front);
  gpu.clumps.draw(shot, scenery.clumps, gpu.sprites);
  if (features.icicles) gpu.icicles.draw(shot, tiles);
  if (isHeap) gpu.heap.draw(shot, tiles, gpu.sprites, scenery.trim);
  else if (hasSnapshots) gpu.snapshots.draw(shot, tiles);
  else gpu.piles.draw(shot, tiles);
  gpu.near.draw(shot, flakes, gpu.sprites, 0, sky.front);
  gpu.air.draw(shot);
}
