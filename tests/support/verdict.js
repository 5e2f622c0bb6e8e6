// Judges a page of tests/page/cases from two screenshots, never from the library's own geometry.
import { PNG } from 'pngjs';

/** The deepest pile with its grains, and how far its lip overhangs. */
const DEPTH = 18;
const OVERHANG = 5;
/** The widest gap that such a pile bridges. */
const BRIDGE = 15;
/** A hem hangs a few pixels over a face. Snow with this much of one colour all around it is well inside that. */
const SUNK = 7;
const ON_COVER = 2;

/** What is wrong with the snow, in words. It is right if the list is empty. */
export function judge(without, withSnow, { bare = [], snowy = [] } = {}) {
  const [page, shot] = [without, withSnow].map((bytes) => PNG.sync.read(bytes));
  const { width, height } = page;
  const channel = ({ data }, x, y, index) =>
    x >= 0 && y >= 0 && x < width && y < height ? data[4 * (y * width + x) + index] : Number.NaN;
  const isRed = (x, y) => channel(page, x, y, 0) > 25 + channel(page, x, y, 2);
  const isBlue = (x, y) => channel(page, x, y, 2) > 35 + channel(page, x, y, 0);
  const isSnow = (x, y) => channel(shot, x, y, 1) > 50 + channel(page, x, y, 1);
  const isNotRed = (x, y) => !isRed(x, y);
  const isNotBlue = (x, y) => !isBlue(x, y);
  // What holds a pile may be below the screen.
  const mayHold = (x, y) => isRed(x, y) || y >= height;
  const around = (x, y, reach) => [x - reach, y - reach, x + reach, y + reach];
  function isAfloat(x, y) {
    const [left, right] = [-1, 1].map((side) => {
      let gap = 0;
      while (gap <= BRIDGE && !some([x + side * gap, y - 3, x + side * gap, y + DEPTH], mayHold)) gap++;
      return gap;
    });
    return Math.min(left, right) > OVERHANG && left + right > BRIDGE;
  }

  const wrong = { afloat: [], sunk: [], onCover: [], unwanted: [] };
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      if (!isSnow(x, y)) continue;
      if (isAfloat(x, y)) wrong.afloat.push([x, y]);
      if (!some(around(x, y, SUNK), isNotRed)) wrong.sunk.push([x, y]);
      if (!some(around(x, y, ON_COVER), isNotBlue)) wrong.onCover.push([x, y]);
      if (bare.some((box) => holds(box, x, y))) wrong.unwanted.push([x, y]);
    }
  }

  const skyline = Array.from({ length: width }, (_, x) => {
    let y = 0;
    while (y < height && !isRed(x, y)) y++;
    const isOpen = y > 3 && y < height && !some([x, y - 3, x, y], isBlue);
    return isOpen && !bare.some((box) => holds(box, x, y)) ? y : Number.NaN;
  });
  const ledges = skyline.flatMap((y, x) =>
    Math.abs(skyline[x - 2] - y) + Math.abs(skyline[x + 2] - y) <= 3 ? [[x, y]] : [],
  );
  const touched = ledges.filter(([x, y]) => some([x - 1, y - 3, x + 1, y + 1], isSnow));

  const faults = Object.entries(wrong).flatMap(([name, pixels]) =>
    pixels.length ? [`${pixels.length} px ${name}, from ${pixels[0]} to ${pixels.at(-1)}`] : [],
  );
  if (touched.length < 0.85 * ledges.length) faults.push(`snow on ${touched.length} of ${ledges.length} px of skyline`);
  if (!ledges.length && !bare.length) faults.push('the page shows no ledge');
  for (const box of snowy) if (!some(box, isSnow)) faults.push(`no snow in ${box}`);
  return faults;
}

const holds = ([left, top, right, bottom], x, y) => x >= left && y >= top && x <= right && y <= bottom;

function some([left, top, right, bottom], test) {
  for (let y = top; y <= bottom; y++) for (let x = left; x <= right; x++) if (test(x, y)) return true;
  return false;
}
