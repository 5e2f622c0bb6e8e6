// Snow sits on lettering: it neither hides the ink nor floats over it.
import { PNG } from 'pngjs';
import { describe, expect, test } from 'vitest';
import { grains, pixelsOf, settle, start, useSite } from '../support/site.js';

const SENTENCE = 'We have what you need';
const RED = 1;
const BLUE = 2;
const WHITE = 3;

/** The ink is red and the page is blue, so only snow has any green. */
function kindOf(data, at) {
  const [red, green] = data.subarray(at, at + 2);
  if (green > 110) return WHITE;
  if (red > 127) return RED;
  return red < 60 && green < 60 ? BLUE : 0;
}

function columnsOf({ width, height, scale, cell }) {
  const range = (length) => Array.from({ length: length * scale }, (_, i) => i);
  return range(width).map((x) =>
    range(height)
      .map((y) => cell(x, y))
      .join(''),
  );
}

// Emulation alone would lay the text out as at 1x.
describe.each([1, 2])('at %ix', (scale) => {
  const site = useSite({ args: [`--force-device-scale-factor=${scale}`] });

  test.each([
    ['bold 24px "Liberation Sans"', SENTENCE, 0.04],
    ['bold 24px "Liberation Sans"', 'need one more', 0.04],
    ['36px "Liberation Sans"', SENTENCE, 0.04],
    ['bold 36px "Liberation Sans"', 'We need one more', 0.04],
    ['56px "Liberation Serif"', 'what you need', 0.04],
    ['bold 100px "Liberation Sans"', 'Winter sale', 0.065],
    ['bold 32px NanumGothic', '겨울 세일 눈사람', 0.04],
    ['48px "DejaVu Sans"', 'تخفيضات الشتاء', 0.04],
    ['44px NanumMyeongjo', 'Hairline serif', 0.04],
    ['bold 40px "Liberation Sans"', '¨ ˙ ´ ˆ . . . ˜ ¨ ˙', 0.2],
  ])('on %s: %s', async (font, text, mostHidden) => {
    const line = (top) => `<p style='position:absolute;margin:${top}px 10px;font:${font}'>${text}</p>`;
    const html = `<body style="background:#00f">${[30, 160.25, 290.6].map(line).join('')}`;
    const page = await site.open(html, { viewport: { width: 600, height: 420 }, deviceScaleFactor: scale });
    const bare = columnsOf(await pixelsOf(page, kindOf));
    await start(page, 'p', { count: 0 });
    await settle(page);
    const snowy = columnsOf(await pixelsOf(page, kindOf));
    const count = (columns, pattern) => columns.join(' ').match(new RegExp(pattern, 'g'))?.length ?? 0;

    expect((await grains(page)).length).toBeGreaterThan(120);
    const [before, after] = [bare.join(''), snowy.join('')];
    const hidden = [...before].filter((kind, i) => +kind === RED && +after[i] === WHITE).length;
    expect(hidden / count(bare, RED)).toBeLessThan(mostHidden);
    const floating = count(snowy, `${WHITE}0?${BLUE}{1,2}0?${RED}`);
    expect(floating / count(snowy, `${WHITE}[0${BLUE}]{0,4}${RED}`)).toBeLessThan(0.15);
  });
});

describe.each([
  [1, 40],
  [1, 40.45],
  [2, 40],
])('at %ix and %f px down, the black ink on white that snow hides', (deviceScaleFactor, top) => {
  const site = useSite();

  test.each([
    ['bold 24px "Liberation Sans"', 'We have what you need', 0.04],
    ['36px "Liberation Sans"', 'We have what you need', 0.04],
    ['56px "Liberation Serif"', 'what you need', 0.04],
    ['bold 100px "Liberation Sans"', 'Winter sale', 0.065],
    ['bold 40px NanumGothic', '겨울 세일 눈사람', 0.04],
    ['48px "DejaVu Sans"', 'تخفيضات الشتاء', 0.04],
    ['44px NanumMyeongjo', 'Hairline serif', 0.06],
    ['bold 40px "Liberation Sans"', '¨ ˙ ´ ˆ . . . ˜ ¨ ˙', 0.2],
  ])('of %s', async (font, text, most) => {
    const html = `<body style="background:#fff"><p style='margin:${top}px 10px;color:#000;font:${font}'>${text}</p>`;
    const page = await site.open(html, { viewport: { width: 600, height: 200 }, deviceScaleFactor });
    const inkOf = async () =>
      PNG.sync
        .read(await page.screenshot())
        .data.filter((_, i) => i % 4 === 1)
        .map((green) => +(green < 128));
    const bare = await inkOf();
    await start(page, 'p', { count: 0 });
    await settle(page);
    const snowy = await inkOf();
    const sum = (values) => values.reduce((total, value) => total + value, 0);
    expect((await grains(page)).length).toBeGreaterThan(40);
    expect(sum(bare.map((isInk, i) => +(isInk && !snowy[i]))) / sum(bare)).toBeLessThan(most);
  });
});
