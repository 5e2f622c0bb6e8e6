// Surfaces as the layers above the core hold them.
import type { Point, Rectangle, Shape } from '../geometry/shape.ts';
import type { Collider } from '../settle/collider.ts';
import { ledgeLines } from '../settle/ledge-lines.ts';
import { footingOf, reachOf } from '../settle/reach.ts';
import type { Scenery } from '../settle/scenery.ts';
import type { Placement, Surface } from '../settle/surface.ts';
import type { Matrix, SurfaceOptions } from './api.ts';
import { checkMatrix } from './check-matrix.ts';
import type { PictureListener, PilePictures } from './pile-pictures.ts';

/** Those of `add`, and one that only the page layer gives. */
export type InnerOptions = SurfaceOptions & Pick<Placement, 'keepsFace'>;

/** Once the surface is removed, its methods do nothing. */
export interface SurfaceHandle {
  setTransform(matrix: unknown): void;
  /** Carries its snow over to an outline that has changed. */
  setShape(collider: Collider): void;
  /** Says at which points of the world its snow shows, or with null that none does. */
  setClip(showsAt: ((x: number, y: number) => boolean) | null): void;
  /** The parts of the world in which the shape itself shows. */
  setOpenings(openings: readonly Rectangle[]): void;
  /** On a page, hears of each new picture of its pile. */
  onPicture(listener: PictureListener): void;
  /** The part of the world that its piles would fill. */
  reach(): Rectangle;
  /** Points of the world along each ledge, about `spacing` apart. */
  footing(spacing: number): Point[][];
  setOptions(changes: InnerOptions): void;
  /** Gives it another shape, with about as much snow as the old one had. */
  reshape(collider: Collider, maxDepth: number): void;
  /** Empties it. By default the snow is seen to fall only if the surface is in view. */
  shake(falls?: boolean): void;
  remove(falls: boolean): void;
}

/** A surface as it stands, for views that draw it. */
export interface SurfaceFigure {
  readonly shape: Shape;
  readonly matrix: Matrix;
  readonly z: number;
  readonly maxDepth: number;
  /** Each ledge as a polyline in the world. */
  ledges(): number[][];
}

/** `cover` gives the share of a full pile that new ledges start with, at the time of asking. It may be left to grow. */
export function addSurface(
  scenery: Scenery,
  collider: Collider,
  options: InnerOptions,
  cover: () => number,
  isGradual: boolean,
  pictures?: PilePictures,
): SurfaceHandle {
  const surface = scenery.add(collider, { ...options, cover: cover(), isGradual });
  const ifPresent =
    <Values extends unknown[]>(action: (...values: Values) => void) =>
    (...values: Values) => {
      if (scenery.surfaces.has(surface)) action(...values);
    };
  return {
    setTransform: ifPresent((matrix) => surface.setTransform(checkMatrix(matrix))),
    setShape: ifPresent((other) => surface.setShape(other)),
    setClip: ifPresent((showsAt) => surface.setClip(showsAt)),
    setOpenings: ifPresent((openings) => surface.setOpenings(openings)),
    onPicture: (listener) => pictures?.listeners.set(surface, listener),
    reach: () => reachOf(surface, scenery.trim),
    footing: (spacing) => footingOf(surface, spacing),
    setOptions: ifPresent((changes) => surface.setOptions(changes)),
    reshape: ifPresent((other, depth) => surface.reshape(other, depth, cover())),
    shake: ifPresent((falls) => surface.shake(falls ?? scenery.isInView(surface))),
    remove: ifPresent((falls) => scenery.remove(surface, falls)),
  };
}

/** Leaves out the surfaces that are clipped away whole. */
export function figuresOf({ surfaces }: Scenery): SurfaceFigure[] {
  const figureOf = (surface: Surface): SurfaceFigure => {
    const [a, b, c, d, e, f] = surface.matrix;
    const { collider, z, pile } = surface;
    return {
      shape: collider.shape,
      matrix: [a, b, c, d, e, f],
      z,
      maxDepth: pile.mould.maxDepth,
      ledges: () => ledgeLines(surface),
    };
  };
  return [...surfaces].filter(({ isHidden }) => !isHidden).map(figureOf);
}
