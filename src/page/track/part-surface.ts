import { native } from '../../base/native.ts';
import { closedCollider, type EngineHandle, type SurfaceHandle } from '../../core/index.ts';
import { boxOf, contains, overlap } from '../../geometry/rectangles.ts';
import type { ClosedShape, Rectangle } from '../../geometry/shape.ts';
import type { Layout } from '../dom/layout.ts';
import { boundsUnder } from '../dom/matrix.ts';
import { isInSvg } from '../dom/svg.ts';
import { isSolid } from '../outline/backing.ts';
import { cutOut } from '../outline/cutout.ts';
import { keyOf, type Part, type Survey } from '../outline/part.ts';
import type { Anchor } from '../overlay/anchor.ts';
import { onPixel, PileLayer, type Placement } from '../overlay/pile-layer.ts';
import { type BuiltClip, ClipBuilder, showsAt } from './clip.ts';
import { FOOTING_SPACING, isMostly, withFooting } from './footing.ts';
import { outside, type Showing, type Snowy } from './occluders.ts';
import { Stencils } from './stencils.ts';
import { flightOf, namedAround } from './view-transition.ts';
import { cropped, cropperOf, openingOf, roundedCutouts, skyOver, windowsOf } from './windows.ts';

/** What placing needs to know of the page in this frame. */
export interface PlacementContext {
  layout: Layout;
  /** The container's bounds. */
  confines?: Rectangle;
  isTransition: boolean;
  anchorOf(element: Element): Anchor;
  occludersOver(snowy: Snowy, area: 'reach' | 'body'): Showing[];
  /** The boxes with snow of their own that a part's element is inside. */
  boxesAround(part: Part): Part[];
}

/** What a target asks for. Its own depth overrules all else, even the room above it. */
export interface PileOptions {
  depth?: number;
  drape?: number | 'auto';
  headroom: number;
  shelter: boolean;
  loose: boolean;
}

/** A ledge this close under the top of the box that it is in, less that box's border, is the same edge to the eye. */
const FLUSH = 3;
/** An element that is fainter than this hides no flakes. */
const SEE_THROUGH = 0.5;

const TALLEST_LOGO = 100;

interface Held {
  /** The part as its element paints it, and what the clips that hug it leave of that. */
  whole: Part;
  part: Part;
  cropper?: Element;
  stencils: Stencils;
  size: string;
}

/** One part of a target, the surface that holds its snow, and the layer that shows that. */
export class PartSurface {
  /** Empty while its outline fits its element. Otherwise it stands for how that element now is. */
  misfit = '';
  private readonly engine: EngineHandle;
  private readonly clips = new ClipBuilder();
  private layer?: PileLayer;
  private held?: Held;
  private surface?: SurfaceHandle;
  private isRemoved = false;
  /** What the target asks for, and the depth that the surface has. */
  private wanted: PileOptions = { headroom: Infinity, shelter: true, loose: false };
  private depth = 0;
  private matrix = new DOMMatrix();

  constructor(engine: EngineHandle) {
    this.engine = engine;
  }

  /** Its part, if that has snow. */
  get part(): Part | undefined {
    return this.surface && this.held?.part;
  }

  /** The same, if that is a whole box. */
  get box(): Part | undefined {
    const { part } = this;
    return part && 'isWhole' in part && part.isWhole ? part : undefined;
  }

  get snowy(): Snowy | undefined {
    const { part, surface } = this;
    return part && surface && { part, reach: surface.reach(), body: boundsUnder(this.matrix, part.bounds) };
  }

  /** Whether its picture has changed with no event. One that cannot be seen is left alone, unless it `mustLook`. */
  async hasChanged(layout: Layout, mustLook: boolean): Promise<boolean> {
    const { element, hasChanged } = this.held?.whole ?? {};
    if (!element || !hasChanged) return false;
    const { isShown, opacity } = layout.resolved(element);
    const isSeen = isShown && opacity > 0 && overlap(layout.rectangle(element), layout.viewport);
    return (mustLook || isSeen) && hasChanged(mustLook);
  }

  /** Takes a part of `target`, and traces it unless it is as it was. Says whether it did. */
  async hold(survey: Survey, target: Element, whole: Part, wanted: PileOptions): Promise<boolean> {
    const { layout, scheduler } = survey;
    const before = this.held;
    const cropper = cropperOf(layout, whole);
    const shown = cropper && (await isSolid(survey, whole)) ? cropped(survey, whole, cropper) : whole;
    const stencils = new Stencils(survey, target, shown);
    const part = cutOut(survey, shown, [...stencils.cutouts, ...roundedCutouts(layout, shown)]);
    const size = sizeOf(layout, part.element);
    const isSame = part.key === before?.part.key && part.element === before.part.element;
    await stencils.load(before?.stencils);
    const shape = isSame ? null : await part.trace();
    await scheduler.yieldIfDue();
    if (this.isRemoved) return false;

    this.wanted = wanted;
    this.surface?.setOptions(this.optionsFor(part));
    const isInPlace = part.element === before?.part.element && (size === before.size || isInSvg(part.element));
    if (shape) this.fill(layout, part, shape, isInPlace && !!part.hasChanged);
    else if (!isSame) this.empty(false);
    // Last, so that a shape which is refused is tried again.
    this.held = { whole, part, cropper, stencils, size };
    return !isSame;
  }

  /** Moves the surface to where its element is. Returns the write that shows its pile there, behind whatever hides that. */
  plan(context: PlacementContext): () => void {
    const snowy = this.follow(context);
    const placement = snowy && this.placementIn(context, snowy);
    if (!placement) this.surface?.setClip(null);
    return () => this.layer?.place(placement);
  }

  hide(): void {
    this.surface?.setClip(null);
    this.surface?.setOpenings([]);
    this.layer?.place();
  }

  shake(): void {
    this.surface?.shake();
  }

  remove(falls: boolean): void {
    this.isRemoved = true;
    this.empty(falls);
  }

  /** Catches up with its element, and gives where its snow is, if that shows and can have any. */
  private follow(context: PlacementContext): Snowy | undefined {
    const { layout } = context;
    const { held, surface } = this;
    if (!held) return;
    const { whole, part, cropper, stencils, size } = held;
    const { isShown, opacity } = layout.resolved(whole.element);
    const [newSize, change] = [sizeOf(layout, part.element), stencils.changeIn(layout)];
    const recrop = cropperOf(layout, whole) === cropper ? '' : `cropped ${!cropper}`;
    this.misfit = isShown && (change || recrop || newSize !== size) ? newSize + change + recrop : '';
    if (!surface) return;

    const depth = this.depthOf(part);
    if (depth !== this.depth) surface.setOptions({ maxDepth: depth });
    this.depth = depth;
    // Until a changed stencil or crop is read again, no snow is better than snow in mid-air.
    const isAdrift = change || part.isRestless || (recrop && part.element !== whole.element);
    const shows =
      isShown && opacity > 0 && !isAdrift && this.move(layout, part, surface) && !isFlush(context, part, surface);
    const snowy = shows ? this.snowy : undefined;
    const over = snowy && opacity >= SEE_THROUGH && context.occludersOver(snowy, 'body');
    surface.setOpenings(over ? outside(openingOf(layout, part), over) : []);
    return snowy;
  }

  private placementIn(context: PlacementContext, snowy: Snowy): Placement | undefined {
    const { layout, isTransition } = context;
    const { whole, part } = this.held as Held;
    const named = namedAround(layout.resolved(part.element));
    const flight = named && isTransition ? flightOf(layout, named) : undefined;
    const clip = this.clipIn(context, snowy);
    if (!clip.rectangles.length || (named && isTransition && !flight)) return;
    this.surface?.setClip((x, y) => showsAt(clip, x, y));
    const opacity = clip.opacity * layout.resolved(whole.element).opacity * (flight?.opacity ?? 1);
    const isWhole = contains(clip.rectangles[0], snowy.reach);
    return {
      anchor: context.anchorOf(part.element),
      matrix: this.matrix,
      clip: { ...clip, opacity, rectangles: isWhole ? undefined : clip.rectangles },
      order: part.order,
      flight: flight?.matrix,
      mayFly: !!named,
    };
  }

  private clipIn({ layout, confines, occludersOver }: PlacementContext, snowy: Snowy): BuiltClip {
    const { part, reach } = snowy;
    const clip = this.clips.build(reach, [
      { matrix: new DOMMatrix(), box: boxOf(skyOver(layout, part, confines)) },
      ...windowsOf(layout, part, reach),
      ...(this.held as Held).stencils.masks(layout),
      ...occludersOver(snowy, 'reach').map(({ mask }) => mask),
    ]);
    const isPlain = !clip.rectangles.length || (!clip.mask && contains(clip.rectangles[0], reach));
    if (isPlain) return clip;
    const ledges = (this.surface as SurfaceHandle).footing(FOOTING_SPACING);
    return { ...clip, rectangles: withFooting(clip, ledges, this.depth, isInSvg(part.element) ? reach : undefined) };
  }

  /** False if the surface cannot be put where its element is. */
  private move(layout: Layout, { element, baseline }: Part, surface: SurfaceHandle): boolean {
    const { matrix, isWarped } = layout.borderBox(element);
    const { a, b, c, d, e, f } = matrix;
    if (isWarped || !(Math.abs(a * d - b * c) > 1e-4)) return false;
    // Upright text is painted with its baseline on a pixel. Half a pixel off, snow would float over a stroke or bury it.
    const y = baseline !== undefined && b === 0 && d === 1 ? onPixel(f + baseline) - baseline : f;
    // Rounding drops the noise of subtracting one scrolled position from another.
    const rounded = [a, b, c, d, +e.toFixed(2), +y.toFixed(2)];
    try {
      surface.setTransform(rounded);
      this.matrix = new DOMMatrix(rounded);
      return true;
    } catch {
      // The page has scaled it past the engine's limits, most likely in passing.
      return false;
    }
  }

  /** Snow follows an outline that `hasMorphed`. On any other it stays only where the old one was. */
  private fill(layout: Layout, part: Part, shape: ClosedShape, hasMorphed: boolean): void {
    if (!hasMorphed || !this.surface) this.depth = this.depthOf(part);
    if (this.surface) {
      try {
        if (hasMorphed) this.surface.setShape(closedCollider(shape));
        else this.surface.reshape(closedCollider(shape), this.depth);
      } catch (error) {
        // Its old outline would leave snow in mid-air.
        this.empty(false);
        this.held = undefined;
        throw error;
      }
    } else {
      this.surface = this.engine.add(closedCollider(shape), { ...this.optionsFor(part), maxDepth: this.depth });
      this.layer = new PileLayer();
      this.surface.onPicture(this.layer.paint);
      this.hide();
      this.move(layout, part, this.surface);
    }
  }

  private empty(falls: boolean): void {
    this.surface?.remove(falls);
    this.layer?.remove();
    this.surface = this.layer = undefined;
  }

  /** Unless it is asked to, snow hangs over the face of a drawing only, and not of one as small as a logo. */
  private optionsFor({ isDrawing, bounds, pictureHeight = bounds.height }: Part) {
    const { drape, shelter, loose } = this.wanted;
    return { drape, shelter, loose, keepsFace: !isDrawing || pictureHeight < TALLEST_LOGO };
  }

  private depthOf({ room }: Part): number {
    const { depth, headroom } = this.wanted;
    return depth ?? Math.min(this.engine.settings.maxDepth, headroom, Math.max(1.5, Math.round(room * 2) / 2));
  }
}

/** Whether a part lies along the top of a box around it, as a picture does in its card. That box's pile serves both. */
function isFlush({ layout, boxesAround }: PlacementContext, part: Part, surface: SurfaceHandle): boolean {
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
