import type { Box } from '../../geometry/shape.ts';
import { tagOf } from '../dom/tree.ts';
import { inkBounds, rasterize } from '../picture/trace.ts';
import type { BoxPart } from './box.ts';
import type { Part, Survey } from './part.ts';
import { shared } from './shared-loads.ts';

const GRID = 32;
/** Cells at the rim, which round corners leave clear. */
const RIM = 5;
const FAINT = 8;

/**
 * Finds out whether a background backs the content of its box, as a photograph does and an underline does not. Where
 * the style cannot tell, a small painting of it does, and gives closer bounds too.
 */
export async function withBacking({ scheduler }: Survey, part: BoxPart): Promise<BoxPart> {
  const { key, bounds, paint } = part;
  if (part.isWhole || !paint) return part;
  const found = await shared(scheduler, `backing ${key}`, async (): Promise<{ isWhole: boolean; bounds: Box }> => {
    const draw = await paint();
    if (!draw) return { isWhole: false, bounds };
    await scheduler.yieldIfDue();
    const alpha = rasterize(bounds, GRID, GRID, draw);
    const isInner = (cell: number) => cell >= RIM && cell < GRID - RIM;
    const isWhole = alpha.every((value, i) => value > FAINT || !isInner(i % GRID) || !isInner(Math.floor(i / GRID)));
    return { isWhole, bounds: inkBounds(bounds, alpha, GRID) ?? { ...bounds, width: 0, height: 0 } };
  });
  return { ...part, ...found };
}

/** Whether a part is a box or a photograph with no gap in it, its corners aside. */
export async function isSolid(survey: Survey, part: Part): Promise<boolean> {
  if ('isWhole' in part) return !!part.isWhole;
  return isPhotograph(part) && (await withBacking(survey, { ...part, isWhole: false })).isWhole;
}

/** As far as its tag tells. */
export const isPhotograph = ({ element }: Part) => /^(img|video)$/.test(tagOf(element));
