import type { EngineHandle, SurfaceHandle } from '../../core/index.ts';
import type { Pane } from '../../geometry/rectangles.ts';
import type { ClosedShape } from '../../geometry/shape.ts';
import type { Layout } from '../dom/layout.ts';
import { isSolid } from '../outline/backing.ts';
import { framed } from '../outline/frame.ts';
import { keyOf, type Part, type Survey } from '../outline/part.ts';
import { FOOTING_SPACING, withFooting } from './footing.ts';
import type { Snowy } from './occluders.ts';
import { Glazier, type Mask } from './panes.ts';
import { Stencils } from './stencils.ts';
import { cropped, cropperOf, roundedFrames, windowsOf } from './windows.ts';

/** What placing needs to know of the page in this frame. */
export interface Scene {
  layout: Layout;
  occludersOver(snowy: Snowy): Mask[];
}

interface Held {
  /** The part as its element paints it, and what the clips that hug it leave of that. */
  whole: Part;
  part: Part;
  cropper?: Element;
  stencils: Stencils;
  size: string;
}

/** One part of a target, and the surface that holds its snow. */
export class Slot {
  /** Empty while its outline fits its element. Otherwise it stands for how that element now is. */
  misfit = '';
  private readonly engine: EngineHandle;
  private readonly glazier = new Glazier();
  private held?: Held;
  private surface?: SurfaceHandle;
  private isRemoved = false;
  /** The depth that the target asks for, and the one that the surface has. */
  private wantedDepth?: number;
  private depth = 0;
  /** Its last transform and clip, as text to compare. */
  private matrix = '';
  private clip = '';

  constructor(engine: EngineHandle) {
    this.engine = engine;
  }

  get snowy(): Snowy | undefined {
    return this.held && this.surface && { part: this.held.part, reach: this.surface.reach() };
  }

  /** Takes a part of `target`, and traces it unless it is as it was. Says whether it did. */
  async hold(survey: Survey, target: Element, whole: Part, depth?: number): Promise<boolean> {
    const { layout, life } = survey;
    const before = this.held;
    const cropper = cropperOf(layout, whole);
    const shown = cropper && (await isSolid(survey, whole)) ? cropped(survey, whole, cropper) : whole;
    const stencils = new Stencils(survey, target, shown);
    const part = framed(survey, shown, [...stencils.frames, ...roundedFrames(layout, shown)]);
    const size = sizeOf(layout, part.element);
    const isSame = part.key === before?.part.key && part.element === before.part.element;
    await stencils.load(before?.stencils);
    const shape = isSame ? null : await part.trace();
    await life.breathe();
    if (this.isRemoved || life.ended) return false;

    this.held = { whole, part, cropper, stencils, size };
    this.wantedDepth = depth;
    if (isSame) return false;
    if (shape) this.fill(layout, part, shape);
    else this.empty(false);
    return true;
  }

  /** Puts the surface where its element is, behind whatever hides that. Says whether it moved. */
  place({ layout, occludersOver }: Scene): boolean {
    const { held, surface } = this;
    if (!held) return false;
    const { whole, part, cropper, stencils, size } = held;
    const { isShown, opacity } = layout.standing(whole.element);
    const [newSize, change] = [sizeOf(layout, part.element), stencils.changeIn(layout)];
    const recrop = cropperOf(layout, whole) === cropper ? '' : `cropped ${!cropper}`;
    this.misfit = isShown && (change || recrop || newSize !== size) ? newSize + change + recrop : '';
    if (!surface) return false;

    const depth = this.depthOf(part);
    if (depth !== this.depth) surface.setMaxDepth(depth);
    this.depth = depth;
    const before = this.matrix;
    // Until a changed stencil or crop is read again, no snow is better than snow in mid-air.
    const isAdrift = change || (recrop && part.element !== whole.element);
    if (!isShown || !opacity || isAdrift || !this.move(layout, part, surface)) {
      this.hide();
      return false;
    }
    const reach = surface.reach();
    const masks = [...windowsOf(layout, part, reach), ...stencils.masks(layout), ...occludersOver({ part, reach })];
    const panes = this.glazier.panesOf(reach, masks);
    const isWhole = `${panes[0]?.rectangle}` === `${reach}`;
    const founded = isWhole || !panes.length ? panes : withFooting(panes, surface.footing(FOOTING_SPACING), depth);
    this.show(founded.map((pane) => ({ ...pane, opacity: pane.opacity * opacity })));
    return this.matrix !== before;
  }

  hide(): void {
    this.show([]);
  }

  shake(): void {
    this.surface?.shake();
  }

  remove(falls: boolean): void {
    this.isRemoved = true;
    this.empty(falls);
  }

  private show(panes: Pane[]): void {
    const clip = panes.map(({ rectangle, opacity }) => [...rectangle, opacity].map((n) => n.toFixed(2))).join();
    if (clip !== this.clip) this.surface?.setClip(panes);
    this.clip = clip;
  }

  /** False if the surface cannot be put where its element is. */
  private move(layout: Layout, { element }: Part, surface: SurfaceHandle): boolean {
    const { matrix, isWarped } = layout.borderBox(element);
    const { a, b, c, d, e, f } = matrix;
    if (isWarped || !(Math.abs(a * d - b * c) > 1e-4)) return false;
    // Rounding drops the noise of subtracting one scrolled position from another.
    const rounded = [a, b, c, d, +e.toFixed(2), +f.toFixed(2)];
    try {
      surface.setTransform(rounded);
      this.matrix = `${rounded}`;
      return true;
    } catch {
      // The page has scaled it past the engine's limits, most likely in passing.
      return false;
    }
  }

  private fill(layout: Layout, part: Part, shape: ClosedShape): void {
    this.depth = this.depthOf(part);
    if (this.surface) {
      this.surface.reshape(shape, this.depth);
    } else {
      this.surface = this.engine.add(shape, this.depth);
      this.surface.setClip([]);
      this.move(layout, part, this.surface);
    }
  }

  private empty(falls: boolean): void {
    this.surface?.remove(falls);
    this.surface = undefined;
    this.clip = '';
  }

  private depthOf({ room }: Part): number {
    return this.wantedDepth ?? Math.min(this.engine.settings.maxDepth, Math.max(1.5, Math.round(room * 2) / 2));
  }
}

/** It also changes as a shrunken element doubles, since what was read of that is the less exact. */
export function sizeOf(layout: Layout, element: Element): string {
  const { width, height, matrix } = layout.borderBox(element);
  return keyOf(width, height, Math.log2(Math.min(1, Math.hypot(matrix.a, matrix.b))));
}
