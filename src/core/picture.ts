import { indexed } from '../base/lists.ts';
import { type DrawParams, WHITE } from '../gpu/canvas.ts';
import { fieldOf, gathererOf, type PilePainter } from '../gpu/feature.ts';
import type { FlakeState } from '../gpu/flake-state.ts';
import type { Tile } from '../gpu/tiles/tile.ts';
import type { Scenery } from '../settle/scenery.ts';
import type { Setup } from './device.ts';
import { layersOf } from './layers.ts';
import type { Pace, PilePictures } from './pile-pictures.ts';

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
  const params: DrawParams = {
    ...moment,
    view,
    sky,
    trim: scenery.trim,
    color,
    flakeTint: gpu.programs.runs('flakeColor') ? WHITE : color,
    pileTint: gpu.programs.runs('pileColor') ? WHITE : color,
    field: fieldOf(features),
    heldDiameter: gathererOf(features)?.heldDiameter ?? 0,
    lighting,
    lamplight,
    shutter: settings.motionBlur,
    highlights,
  };

  const painter: PilePainter = features.map((one) => one.pilePainter?.(isPassing)).find(Boolean) ?? gpu.piles;
  function drawPiles(params: DrawParams, tiles: Tile[]): void {
    for (const feature of features) feature.drawBehindPiles?.(params, tiles);
    painter.draw(params, tiles);
  }
  pictures?.draw(setup, scenery, params, { isPassing, isScrolling, uploads }, drawPiles);

  // What is drawn into textures comes first, so that the canvas is drawn in one unbroken pass.
  const tiles = pictures ? [] : gpu.tiles.follow(scenery, painter.slack ?? 0, uploads);
  gpu.grains.stamp(tiles);
  painter.prepare?.(params, tiles);
  for (const feature of features) feature.drawOffCanvas?.(params, flakes);
  gpu.clear();

  // Behind the scenery.
  for (const feature of features) feature.drawBehindAll?.(params);
  gpu.flakes.draw(params, flakes, sky.front, sky.count);
  gpu.near.draw(params, flakes, gpu.sprites, sky.front, sky.count);
  for (const feature of features) feature.drawOverFlakes?.(params, flakes, sky.front, sky.count);

  // A solid that may have a pile to hide cannot wait for a later frame.
  const solids = setup.isHiding ? gpu.solids.follow(scenery, pictures && uploads) : [];
  const layers = layersOf(scenery, sky, solids, tiles);
  // Each layer rubs out what is behind its solids, and then gets its own snow.
  for (const [i, layer] of indexed(layers)) {
    const nextFront = layers[i + 1]?.front ?? 0;
    gpu.hide.draw(params, layer.solids, i === 0);
    gpu.flakes.draw(params, flakes, nextFront, layer.front);
    gpu.clumps.draw(params, layer.clumps, gpu.sprites);
    if (layer.tiles.length) drawPiles(params, layer.tiles);
    gpu.near.draw(params, flakes, gpu.sprites, nextFront, layer.front);
    for (const feature of features) feature.drawOverFlakes?.(params, flakes, nextFront, layer.front);
  }
  for (const feature of features) feature.drawOverAll?.(params);
}
