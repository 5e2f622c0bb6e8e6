import { expect } from 'vitest';
import { rendered } from './frames.js';

/** Loses and restores a canvas's context, as the browser would. */
export function breakerOf(canvas) {
  const extension = canvas.getContext('webgl2').getExtension('WEBGL_lose_context');
  const next = (type) => new Promise((resolve) => canvas.addEventListener(type, resolve, { once: true }));
  let lost;
  return {
    lose() {
      lost = next('webglcontextlost');
      extension.loseContext();
    },
    async restore() {
      expect((await lost).defaultPrevented).toBe(true);
      await rendered(1);
      const restored = next('webglcontextrestored');
      extension.restoreContext();
      await restored;
    },
  };
}
