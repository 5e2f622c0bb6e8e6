import { clamp } from '../../base/numbers.ts';
import type { View } from '../../settle/scenery.ts';
import { type Shot, tint } from '../canvas.ts';
import type { GL } from '../objects.ts';
import type { Programs } from '../programs/programs.ts';
import { drawScreen } from '../target.ts';
import { drawInPanes } from '../tiles/panes.ts';
import { type PixelBox, Snapshot } from '../tiles/snapshot.ts';
import type { Tile } from '../tiles/tile.ts';
import { toView } from '../uniforms.ts';
import { lampsOn, type PilesPass } from './piles.ts';

/** Seconds after which a snapshot is taken again, for its glints to move on. One is, in a frame. */
const FRESH = 0.5;
/** A pile whose box is more than this many times its band is as quick to light as to show. */
const SPARSEST = 10;
/** A lamp has moved once it has gone this share of its radius. */
const LAMP_STEP = 0.1;

/** Draws piles for a running loop with no GPU: those that hold still from their snapshots, and the rest as usual. */
export class SnapshotsPass {
  private readonly gl: GL;
  private readonly programs: Programs;
  private readonly piles: PilesPass;

  constructor(gl: GL, programs: Programs, piles: PilesPass) {
    this.gl = gl;
    this.programs = programs;
    this.piles = piles;
  }

  /** Brings the snapshots up to date, off the canvas. */
  take(shot: Shot, tiles: readonly Tile[]): void {
    let [oldest, age] = [undefined as Tile | undefined, FRESH];
    for (const tile of tiles) {
      tile.snapshot ??= new Snapshot(this.gl);
      const { snapshot } = tile;
      if (!snapshot.holdsStill(this.settingOf(shot, tile))) continue;
      if (!snapshot.box || snapshot.revision !== tile.revision) this.expose(shot, tile);
      // The clock wraps.
      const since = Math.abs(shot.air.time - snapshot.takenAt);
      if (snapshot.box && since > age) [oldest, age] = [tile, since];
    }
    if (oldest) this.expose(shot, oldest);
  }

  draw(shot: Shot, tiles: readonly Tile[]): void {
    const { gl } = this;
    const toLight: Tile[] = [];
    for (const tile of tiles) {
      const { snapshot, surface, pile } = tile;
      if (!snapshot?.box || pile.grains.count === 0) {
        toLight.push(tile);
        continue;
      }
      // The piles keep their order.
      this.piles.draw(shot, toLight.splice(0));
      const program = this.programs.use('snapshot');
      program.set({ u_picture: snapshot.picture.texture, u_corner: snapshot.box.slice(0, 2) });
      tint(gl, shot.pileTint);
      gl.viewport(...snapshot.box);
      drawInPanes(gl, program, shot, surface, () => drawScreen(gl));
      gl.viewport(0, 0, gl.drawingBufferWidth, gl.drawingBufferHeight);
    }
    this.piles.draw(shot, toLight);
  }

  private expose(shot: Shot, tile: Tile): void {
    const snapshot = tile.snapshot as Snapshot;
    snapshot.box = null;
    const box = this.boxOf(shot, tile);
    if (!box) return;
    snapshot.expose(box, tile.revision, shot.air.time);
    this.piles.drawBare(shot, tile, this.viewOf(shot, box));
  }

  /** The part of the world that a box of the canvas shows. */
  private viewOf({ view }: Shot, [left, bottom, width, height]: PixelBox): View {
    const [across, down] = [view.width / this.gl.drawingBufferWidth, view.height / this.gl.drawingBufferHeight];
    const y = view.y + view.height - (bottom + height) * down;
    return { x: view.x + left * across, y, width: width * across, height: height * down };
  }

  private settingOf({ view, lighting, highlights }: Shot, tile: Tile): string {
    const { sun, sunlight, shade } = lighting;
    const lamps = lampsOn(tile, lighting.lamps).map(({ x, y, radius, color }) => {
      const step = LAMP_STEP * radius;
      return [Math.round(x / step), Math.round(y / step), radius, color];
    });
    const canvas = [view.width, view.height, this.gl.drawingBufferWidth, this.gl.drawingBufferHeight];
    return `${[toView(tile.surface.toWorld, view), canvas, sun, sunlight, shade, lamps, highlights.unlit]}`;
  }

  /** The part of the canvas that its band is in, or null if a snapshot of that would save nothing. */
  private boxOf({ view }: Shot, tile: Tile): PixelBox | null {
    const { drawingBufferWidth: width, drawingBufferHeight: height } = this.gl;
    const { corners, area } = tile.extent();
    const [a, b, c, d, e, f] = toView(tile.surface.toWorld, view);
    const xs = corners.map(([x, y]) => clamp((a * x + c * y + e) / view.width, 0, 1) * width);
    const ys = corners.map(([x, y]) => clamp(1 - (b * x + d * y + f) / view.height, 0, 1) * height);
    const [left, bottom] = [Math.floor(Math.min(...xs)), Math.floor(Math.min(...ys))];
    const box = [left, bottom, Math.ceil(Math.max(...xs)) - left, Math.ceil(Math.max(...ys)) - bottom] as const;
    const boxArea = box[2] * box[3] * (view.width / width) ** 2;
    return boxArea > 0 && boxArea <= SPARSEST * area ? box : null;
  }
}
