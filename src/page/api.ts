import type { Snow, Surface } from '../core/api.ts';

/** Methods are bound. After `destroy` they do nothing. */
export interface PageSnow extends Omit<Snow, 'add' | 'resize' | 'gather' | 'release' | 'burst' | 'shake' | 'settled'> {
  /** Resolves when the code has come and the targets in view have their snow. It never rejects. */
  readonly ready: Promise<void>;
  /** Drops the snow from the targets at or inside `element`, or from all of them. */
  shake(element?: Element): void;
  /** x, y and radius of each grain on the targets near the view, in viewport pixels. */
  settled(): Float32Array;
}

export interface IllustrationOptions {
  /** A CSS selector of the parts that get snow. By default all do but the backdrop, glows and shadows. */
  settle?: string;
}

/** Methods are bound. */
export interface Illustration {
  /** Places its parts in a snow, with a `z` from 0 to under 1 in paint order. Returns its undo. */
  addTo(snow: Snow): () => void;
  /** Paints the art as it now stands, in the snow's px. */
  draw(context: CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D): void;
  /** Moves the parts at or inside `selector`, and their snow: in the snow's px, from where they began. */
  move(selector: string, matrix: Parameters<Surface['setTransform']>[0]): void;
}
