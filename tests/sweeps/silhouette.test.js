// Snow settles on the silhouette and on the layers of every SVG file in the corpus. The oracle is the browser's own drawing of the file.
import { describe, expect, test } from 'vitest';
import { illustration, silhouette } from '../../src/page.ts';
import { hasCorpus, listCorpus, readCorpus } from '../support/corpus.js';
import { HURRIED } from '../support/measure.js';
import { expectSettledOn, floating, grainsOf, maskOf } from '../support/oracle.js';
import { stage } from '../support/stage.js';
import { sweep } from '../support/tiers.js';

const BOX = { x: 50, y: 40, width: 300, height: 240 };

/** The file as an <img> shows it, fitted to BOX. Its root is given a view box and the size that it is drawn at. */
async function drawingOf(markup) {
  const root = new DOMParser().parseFromString(markup, 'image/svg+xml').documentElement;
  const stated = [root.width.baseVal, root.height.baseVal];
  const isSized = stated.every((length) => length.unitType !== length.SVG_LENGTHTYPE_PERCENTAGE);
  // The one file that states no size is a square from 20 to 180, and is fitted by its ink.
  const view = root.hasAttribute('viewBox') ? root.viewBox.baseVal : { x: 20, y: 20, width: 160, height: 160 };
  const [width, height] = isSized ? stated.map((length) => length.value) : [view.width, view.height];
  if (!root.hasAttribute('viewBox'))
    root.setAttribute('viewBox', `${isSized ? '0 0' : [view.x, view.y]} ${width} ${height}`);
  const scale = Math.min(BOX.width / width, BOX.height / height);
  root.setAttribute('width', 10 * width * scale);
  root.setAttribute('height', 10 * height * scale);
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(new XMLSerializer().serializeToString(root))}`;
  await image.decode();
  const corner = [BOX.x + (BOX.width - width * scale) / 2, BOX.y + (BOX.height - height * scale) / 2];
  return (context) => context.drawImage(image, ...corner, width * scale, height * scale);
}

function hasInk({ width, height, at }) {
  for (let y = 0; y < height; y += 0.5) for (let x = 0; x < width; x += 0.5) if (at(x, y) > 0) return true;
  return false;
}

/** The share of the pixels in which two drawings plainly differ. */
function difference(...drawings) {
  const [one, other] = drawings.map((draw) => {
    const context = new OffscreenCanvas(400, 300).getContext('2d', { willReadFrequently: true });
    context.fillStyle = 'gray';
    context.fillRect(0, 0, 400, 300);
    draw(context);
    return context.getImageData(0, 0, 400, 300).data;
  });
  return one.filter((value, i) => Math.abs(value - other[i]) > 96).length / one.length;
}

for (const folder of ['svg/wild', 'svg/conformance']) {
  const names = hasCorpus ? await listCorpus(folder) : ['needs SNOW_CORPUS'];
  const eachFile = sweep(test, names, (_, index) => index % 16 === 0);
  async function read(name) {
    let markup = await readCorpus(`${folder}/${name}`);
    if (folder === 'svg/conformance') markup = markup.replace(/<rect id="frame"[^>]*>/, '');
    const draw = await drawingOf(markup);
    return { file: new Blob([markup]), draw, mask: maskOf({ width: 400, height: 300 }, draw) };
  }

  describe.skipIf(!hasCorpus)(folder, () => {
    eachFile('%s', async (name) => {
      const { file, mask } = await read(name);
      const traced = silhouette(file, BOX);
      if (!hasInk(mask)) return expect(traced).rejects.toThrow(/is empty: it draws nothing/);

      const { snow, piles } = stage(HURRIED);
      snow.add(await traced);
      await snow.advance(6);
      expectSettledOn(mask, { settled: snow.settled(), pixels: await piles(), cover: 0.9 });
    });

    eachFile('%s, in layers', async (name) => {
      const { file, draw, mask } = await read(name);
      const reading = illustration(file, BOX);
      if (!hasInk(mask)) return expect(reading).rejects.toThrow(/is empty: it draws nothing/);

      const art = await reading;
      const { snow } = stage({ cover: 1 });
      art.addTo(snow);
      const grains = grainsOf(snow.settled());
      expect(grains.length).toBeGreaterThan(0);
      expect(floating(mask, grains, snow.settings.maxDepth)).toEqual([]);
      expect(difference(draw, art.draw)).toBeLessThan(0.002);
      // Parts that are moved, by nothing, have the art put together from its pieces.
      for (const selector of ['*', ':not(svg, g):nth-child(odd)', ':not(svg, g):last-child']) {
        try {
          art.move(selector, [1, 0, 0, 1, 0, 0]);
        } catch (error) {
          expect(error.message).toMatch(/matches nothing/);
        }
      }
      expect(difference(draw, art.draw)).toBeLessThan(0.002);
    });
  });
}
