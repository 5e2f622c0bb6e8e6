import { indexed } from '../../base/lists.ts';
import type { Snow, Surface } from '../../core/api.ts';
import type { Part } from './part.ts';

/** The surfaces of a drawing's parts, in one snow. */
export class PartSurfaces {
  private readonly snow: Snow;
  private readonly parts: Part[];
  private readonly placed = new Map<Part, { surface: Surface; hasSnow: boolean }>();

  constructor(snow: Snow, parts: Part[]) {
    this.snow = snow;
    this.parts = parts;
  }

  /** Puts each surface where its part is. A part gets its snow when it leaves its host or comes out from behind others, and keeps it. */
  follow(): void {
    for (const [index, part] of indexed(this.parts)) {
      const { shape, holdsSnow, host, covers, motion } = part;
      const hasSnow = !!holdsSnow && !covers?.every((cover) => cover.motion === motion);
      let placed = this.placed.get(part);
      if (!shape || (!placed && host && host.motion === motion)) continue;
      if (!placed || (hasSnow && !placed.hasSnow)) {
        placed?.surface.remove();
        const z = index / this.parts.length;
        const drape = this.snow.settings.drape === 'auto' ? part.drape : undefined;
        placed = { surface: this.snow.add(shape, hasSnow ? { z, drape } : { z, maxDepth: 0 }), hasSnow };
        this.placed.set(part, placed);
      }
      if (motion) placed.surface.setTransform(motion.matrix);
    }
  }

  remove(): void {
    for (const { surface } of this.placed.values()) surface.remove();
  }
}
