import { native } from '../../base/native.ts';
import type { EngineHandle, SurfaceHandle } from '../../core/index.ts';
import type { Pane } from '../../geometry/rectangles.ts';
import type { ClosedShape, Rectangle } from '../../geometry/shape.ts';
import type { Layout } from '../dom/layout.ts';
import { isSolid } from '../outline/backing.ts';
import { cutOut } from '../outline/cutout.ts';
import { keyOf, type Part, type Survey } from '../outline/part.ts';
import { ClipBuilder, type Mask, within } from './clip.ts';
import { FOOTING_SPACING, isMostly, withFooting } from './footing.ts';
import type { Snowy } from './occluders.ts';
import { Stencils } from './stencils.ts';
import { cropped, cropperOf, openingOf, roundedCutouts, skyOver, windowsOf } from './windows.ts';

/** What placing needs to know of the page in this frame. */
export interface Scene {
  layout: Layout;
  /** The container's bounds. */
  confines?: Rectangle;
  occludersOver(snowy: Snowy): Mask[];
  /** The boxes with snow of their own that a part's element is inside. */
  boxesAround(part: Part): Part[];
}

/** What a target asks for. Its own depth overrules all else, even the room above it. */
export interface Wishes {
  depth?: number;
  headroom: number;
  shelter: boolean;
  loose: boolean;
}

/** A ledge this close under the top of the box that it is in, less that box's border, is the same edge to the eye. */
const FLUSH = 3;
/** An element that is fainter than this hides no flakes. */
const SEE_THROUGH = 0.5;

interface Held {
  /** The part as its element paints it, and what the clips that hug it leave of that. */
  whole: Part;
  part: Part;
  cropper?: Element;
  stencils: Stencils;
  size: string;
}

/** One part of a target, and the surface that holds its snow. */
export class PartSurface {
  /** Empty while its outline fits its element. Otherwise it stands for how that element now is. */
  misfit = '';
  private readonly engine: EngineHandle;
  private readonly glazier = new ClipBuilder();
  private held?: Held;
  private surface?: SurfaceHandle;
  private isRemoved = false;
  /** What the target asks for, and the depth that the surface has. */
  private wanted: Wishes = { headroom: Infinity, shelter: true, loose: false };
  private depth = 0;
  /** Its last transform, clip and opening, as text to compare. */
  private matrix = '';
  private clip = '';
  private opening = '';

  constructor(engine: EngineHandle) {
    this.engine = engine;
  }

  /** Its part, if that is a whole box and has snow. */
  get box(): Part | undefined {
    const part = this.surface && this.held?.part;
    return part && 'isWhole' in part && part.isWhole ? part : undefined;
  }

  get snowy(): Snowy | undefined {
    return this.held && this.surface && { part: this.held.part, reach: this.surface.reach() };
  }

  /** Takes a part of `target`, and traces it unless it is as it was. Says whether it did. */
  async hold(survey: Survey, target: Element, whole: Part, wanted: Wishes): Promise<boolean> {
    const { layout, life } = survey;
    const before = this.held;
    const cropper = cropperOf(layout, whole);
    const shown = cropper && (await isSolid(survey, whole)) ? cropped(survey, whole, cropper) : whole;
    const stencils = new Stencils(survey, target, shown);
    const part = cutOut(survey, shown, [...stencils.cutouts, ...roundedCutouts(layout, shown)]);
    const size = sizeOf(layout, part.element);
    const isSame = part.key === before?.part.key && part.element === before.part.element;
    await stencils.load(before?.stencils);
    const shape = isSame ? null : await part.trace();
    await life.yieldIfDue();
    if (this.isRemoved || life.ended) return false;

    this.wanted = wanted;
    this.surface?.setOptions({ shelter: wanted.shelter, loose: wanted.loose });
    if (shape) this.fill(layout, part, shape);
    else if (!isSame) this.empty(false);
    // Last, so that a shape which is refused is tried again.
    this.held = { whole, part, cropper, stencils, size };
    return !isSame;
  }

  /** Puts the surface where its element is, behind whatever hides that. Says whether it moved. */
  place(scene: Scene): boolean {
    const { layout, confines, occludersOver } = scene;
    const { held, surface } = this;
    if (!held) return false;
    const { whole, part, cropper, stencils, size } = held;
    const { isShown, opacity } = layout.resolved(whole.element);
    const [newSize, change] = [sizeOf(layout, part.element), stencils.changeIn(layout)];
    const recrop = cropperOf(layout, whole) === cropper ? '' : `cropped ${!cropper}`;
    this.misfit = isShown && (change || recrop || newSize !== size) ? newSize + change + recrop : '';
    if (!surface) return false;

    const depth = this.depthOf(part);
    if (depth !== this.depth) surface.setOptions({ maxDepth: depth });
    this.depth = depth;
    const before = this.matrix;
    // Until a changed stencil or crop is read again, no snow is better than snow in mid-air.
    const isAdrift = change || (recrop && part.element !== whole.element);
    if (!isShown || !opacity || isAdrift || !this.move(layout, part, surface) || isFlush(scene, part, surface)) {
      this.hide();
      return false;
    }
    const reach = surface.reach();
    const masks = [...windowsOf(layout, part, reach), ...stencils.masks(layout), ...occludersOver({ part, reach })];
    const panes = within(this.glazier.panesOf(reach, masks), skyOver(layout, part, confines));
    const isWhole = `${panes[0]?.rectangle}` === `${reach}`;
    const founded = isWhole || !panes.length ? panes : withFooting(panes, surface.footing(FOOTING_SPACING), depth);
    this.show(founded.map((pane) => ({ ...pane, opacity: pane.opacity * opacity })));
    this.open(opacity < SEE_THROUGH ? null : openingOf(layout, part));
    return this.matrix !== before;
  }

  hide(): void {
    this.show([]);
    this.open(null);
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

  private open(opening: Rectangle | null): void {
    const text = opening?.map(Math.round).join() ?? '';
    if (text !== this.opening) this.surface?.setOpening(opening);
    this.opening = text;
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
      try {
        this.surface.reshape(shape, this.depth);
      } catch (error) {
        // Its old outline would leave snow in mid-air.
        this.empty(false);
        this.held = undefined;
        throw error;
      }
    } else {
      const { shelter, loose } = this.wanted;
      this.surface = this.engine.add(shape, { maxDepth: this.depth, shelter, loose });
      this.surface.setClip([]);
      this.surface.setOpening(null);
      this.move(layout, part, this.surface);
    }
  }

  private empty(falls: boolean): void {
    this.surface?.remove(falls);
    this.surface = undefined;
    this.clip = '';
    this.opening = '';
  }

  private depthOf({ room }: Part): number {
    const { depth, headroom } = this.wanted;
    return depth ?? Math.min(this.engine.settings.maxDepth, headroom, Math.max(1.5, Math.round(room * 2) / 2));
  }
}

/** Whether a part lies along the top of a box around it, as a picture does in its card. That box's pile serves both. */
function isFlush({ layout, boxesAround }: Scene, part: Part, surface: SurfaceHandle): boolean {
  return boxesAround(part).some(({ element, bounds }) => {
    const [left, top, right] = layout.boundsOf(element, bounds);
    const lowest = top + native(element).clientTop + FLUSH;
    if (layout.boundsOf(part.element, part.bounds)[1] > lowest) return false;
    return isMostly(
      surface.footing(FOOTING_SPACING),
      ([x, y]) => x > left && x < right && y > top - FLUSH && y < lowest,
    );
  });
}

/** It also changes as a shrunken element doubles, since what was read of that is the less exact. */
export function sizeOf(layout: Layout, element: Element): string {
  const { width, height, matrix } = layout.borderBox(element);
  return keyOf(width, height, Math.log2(Math.min(1, Math.hypot(matrix.a, matrix.b))));
}
