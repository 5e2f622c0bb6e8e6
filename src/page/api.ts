import type { Snow } from '../core/api.ts';

/** Methods are bound. After `destroy` they do nothing. */
export interface PageSnow extends Omit<Snow, 'add' | 'resize' | 'shake' | 'settled'> {
  /** Resolves when the code has come and the targets in view have their snow. It never rejects. */
  readonly ready: Promise<void>;
  /** Drops the snow from the targets at or inside `element`, or from all of them. */
  shake(element?: Element): void;
  /** x, y and radius of each grain on the targets near the view, in viewport pixels. */
  settled(): Float32Array;
}
