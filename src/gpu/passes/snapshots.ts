import frag from '../../../shaders/snapshot.frag';
import vert from '../../../shaders/snapshot.vert';
import type { View } from '../../settle/scenery.ts';
import { type DrawParams, tint } from '../canvas.ts';
import type { Feature, FeaturePasses, PilePainter, SharedByPasses } from '../feature.ts';
import type { GL } from '../objects.ts';
import { swaps } from '../programs/hot.ts';
import type { Program } from '../programs/program.ts';
import type { Programs } from '../programs/programs.ts';
import { Snapshot } from '../tiles/snapshot.ts';
import { type PixelBox, stripsOver } from '../tiles/strips.ts';
import type { Tile } from '../tiles/tile.ts';
import { toView } from '../uniforms.ts';
import { lampsKey, type PilesPass } from './piles.ts';

/** Seconds after which a snapshot is taken again, for its glints to move on, and the least between two such. */
const FRESH = 1;
const TURN = 0.15;

const SHADERS = { snapshot: { vert, frag } };

export const snapshots: Feature = { shaders: () => SHADERS, join: (shared) => new SnapshotsPass(shared) };

/** Draws piles for a running loop with no GPU: those that hold still from their snapshots, and the rest as usual. */
class SnapshotsPass implements FeaturePasses, PilePainter {
  readonly slack = 0.75;
  private readonly gl: GL;
  private readonly programs: Programs;
  private readonly piles: PilesPass;
  private refreshedAt = 0;

  constructor({ gl, programs, piles }: SharedByPasses) {
    this.gl = gl;
    this.programs = programs;
    this.piles = piles;
  }

  pilePainter(isPassing: boolean): PilePainter | undefined {
    return isPassing && !this.programs.runs('pileColor') ? this : undefined;
  }

  /** Brings the snapshots up to date. */
  prepare(params: DrawParams, tiles: readonly Tile[]): void {
    const { time } = params.air;
    // The clock wraps.
    const since = (then: number) => Math.abs(time - then);
    let oldest: Snapshot | undefined;
    for (const tile of tiles) {
      tile.snapshot ??= new Snapshot(this.gl);
      const { snapshot } = tile;
      if (!snapshot.holdsStill(this.lookOf(params, tile), time)) continue;
      if (!snapshot.box || snapshot.isDue || snapshot.revision !== tile.revision) this.redraw(params, tile, snapshot);
      if (snapshot.box && (!oldest || since(snapshot.takenAt) > since(oldest.takenAt))) oldest = snapshot;
    }
    if (!oldest || since(oldest.takenAt) < FRESH || since(this.refreshedAt) < TURN) return;
    oldest.isDue = true;
    this.refreshedAt = time;
  }

  draw(params: DrawParams, tiles: readonly Tile[]): void {
    const toLight: Tile[] = [];
    let program: Program | undefined;
    for (const tile of tiles) {
      const { snapshot, pile } = tile;
      if (!snapshot?.box || pile.grains.count === 0) {
        toLight.push(tile);
        continue;
      }
      // The piles keep their order.
      if (toLight.length > 0 || !program) {
        this.piles.draw(params, toLight.splice(0));
        program = this.use(params);
      }
      program.set({ u_picture: snapshot.picture.texture, u_corner: snapshot.box.slice(0, 2) });
      snapshot.draw();
    }
    this.piles.draw(params, toLight);
  }

  private use({ color, pileTint }: DrawParams): Program {
    const program = this.programs.use('snapshot');
    program.set({ u_canvas: this.canvas, u_alpha: color[3] });
    tint(this.gl, pileTint);
    return program;
  }

  private get canvas(): [width: number, height: number] {
    return [this.gl.drawingBufferWidth, this.gl.drawingBufferHeight];
  }

  private redraw(params: DrawParams, tile: Tile, snapshot: Snapshot): void {
    snapshot.fit(stripsOver(tile.corners, tile.contour.profile, this.toPixels(params, tile), this.canvas));
    if (!snapshot.box) return;
    snapshot.begin(tile.revision, params.air.time);
    this.piles.drawBare(params, tile, this.viewOf(params, snapshot.box));
  }

  /** From a pile's rest frame to the canvas, where y points up. */
  private toPixels({ view }: DrawParams, { surface }: Tile): number[] {
    const [width, height] = this.canvas;
    const [across, down] = [width / view.width, -height / view.height];
    const [a, b, c, d, e, f] = toView(surface.toWorld, view);
    return [a * across, b * down, c * across, d * down, e * across, f * down + height];
  }

  /** The part of the world that a box of the canvas shows. */
  private viewOf({ view }: DrawParams, [left, bottom, width, height]: PixelBox): View {
    const [across, down] = [view.width / this.canvas[0], view.height / this.canvas[1]];
    const y = view.y + view.height - (bottom + height) * down;
    return { x: view.x + left * across, y, width: width * across, height: height * down };
  }

  private lookOf({ view, lighting, highlights }: DrawParams, tile: Tile): string {
    const { sun, sunlight, shade } = lighting;
    const lamps = lampsKey(tile.surface, lighting.lamps);
    const place = [toView(tile.surface.toWorld, view), view.width, view.height, this.canvas];
    return `${[place, sun, sunlight, shade, lamps, highlights.unlit, import.meta.hot && swaps]}`;
  }
}
