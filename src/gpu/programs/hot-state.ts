// An edit to the fall can compile and yet ruin the flakes' state, which the next edit would then inherit.
import { times } from '../../base/lists.ts';
import { FLAKE_FLOATS, type Sample } from '../../settle/contacts.ts';
import { report, reportFailure } from './hot-notice.ts';

const BROKEN = "the flakes' state is broken. v_state needs x and y from 0 to 1, the fall from 1 up, and a finite veil.";
/** A sky has collapsed if most cells of a grid this wide are empty, though the sample has many flakes for each. */
const GRID = 6;
const MANY = 8;

let lastEdit: { file: string } | undefined;
/** For each snow, the last edit since which its state has been looked over. */
const checked = new WeakMap<object, object>();

export function noteFallEdit(file: string): void {
  lastEdit = { file };
  report(BROKEN, []);
}

/**
 * Whether a sample shows the harm of an edit. Once after each edit `renew` is called for a new sky,
 * and if that is broken too, the notice says so.
 */
export function isHarmedByEdit(snow: object, sample: Sample, renew: () => void): boolean {
  if (!lastEdit) return false;
  const isFirstLook = checked.get(snow) !== lastEdit;
  checked.set(snow, lastEdit);
  const isBroken = !isSound(sample);
  if (isFirstLook && (isBroken || hasCollapsed(sample))) renew();
  else if (isBroken) report(BROKEN, [`${lastEdit.file}: ${BROKEN}`]);
  else return false;
  return true;
}

/** A page that was opened on such an edit cannot tell it from a broken GPU. */
export function reportBlankState(): void {
  reportFailure([`shaders/lib/fall.glsl: unless the GPU is at fault, ${BROKEN}`]);
}

const flakesOf = ({ state, count }: Sample) =>
  times(count, (i) => state.subarray(FLAKE_FLOATS * i, FLAKE_FLOATS * (i + 1)));

function isSound(sample: Sample): boolean {
  const isInSky = (share: number) => share >= 0 && share <= 1;
  return flakesOf(sample).every(
    ([x, y, fall, veil]) => isInSky(x) && isInSky(y) && Math.abs(fall) >= 1 && Number.isFinite(fall + veil),
  );
}

function hasCollapsed(sample: Sample): boolean {
  const cells = new Set(flakesOf(sample).map(([x, y]) => Math.floor(GRID * x) + GRID * Math.floor(GRID * y)));
  return sample.count >= MANY * GRID ** 2 && cells.size < GRID ** 2 / 2;
}
