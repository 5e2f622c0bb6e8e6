import { inspect } from '../../core/inspect.ts';
import type { Snow } from '../../index.ts';
import cabin from '../art/cabin.svg?raw';
import { DAWN, NIGHT, paintLandscape } from '../art/landscape.ts';
import { checkbox, hint, labelled } from '../dom.ts';
import { NO_PICTURE, pictureIn, refusalOf } from '../drops.ts';
import { type Exhibit, prepareExhibit } from '../exhibit/exhibit.ts';
import { Sign } from '../exhibit/sign.ts';
import { fitInto, inset } from '../fit.ts';
import { withoutMargins } from '../margins.ts';
import { pictureChooser } from '../picture-chooser.ts';
import { keepPicture, recallPicture } from '../picture-store.ts';
import type { Scene } from '../scene.ts';
import { enoughFlakes } from '../settings.ts';
import { pathCall, type Sketch } from '../share/code.ts';

const USUAL_HINT = 'or drop or paste an SVG or PNG';
const SLAB_HINT = 'The snow lies on its background.';

/** On a phone the picture is small, and deep snow would bury it. */
const DEPTH = innerWidth < 600 ? 6 : 14;
const CABIN = new Blob([cabin]);

export const picture: Scene = {
  description: 'Snow settles on each layer of a drawing: a cabin, or one that you drop, paste or choose.',
  settings: {
    count: enoughFlakes(),
    growth: 2.4,
    maxDepth: DEPTH,
    cover: 0.55,
    icicles: DEPTH - 2,
    wind: 6,
    pointer: true,
  },

  start({ snow, props, tools, work, signal, layOut, say }) {
    const { extras } = work;
    let shown: (Exhibit & { remove(): void; sign?: Sign }) | null = null;
    let newest = 0;
    let newestShown = 0;

    async function open(file: Blob | undefined, isCleared = false): Promise<void> {
      if (!file) return say(NO_PICTURE);
      const turn = ++newest;
      try {
        const exhibit = await exhibitOf(file, isCleared);
        if (turn < newestShown) return;
        newestShown = turn;
        // It is kept even if the visitor has left while it was traced.
        const isKept = file === extras.picture?.file && isCleared === extras.picture.isCleared;
        if (file !== CABIN && !isKept) keepPicture(work, { file, isCleared });
        if (signal.aborted) return;
        const { art, frame } = exhibit;
        const remove = art.addTo(snow);
        if (shown) say('');
        shown?.remove();
        props.replaceChildren();
        shown = { ...exhibit, remove, sign: file === CABIN ? new Sign(art, frame.width, props) : undefined };
        advice.textContent = exhibit.isSlab ? SLAB_HINT : USUAL_HINT;
        clear.checked = isCleared;
        offer.hidden = !exhibit.hasBackground;
        layOut();
      } catch (error) {
        if (!signal.aborted) say(refusalOf(file, error));
      }
    }

    const clear = checkbox(false, (isCleared) => open(extras.picture?.file, isCleared));
    const offer = Object.assign(labelled(clear, 'Treat its background as clear'), { hidden: true });
    const advice = Object.assign(hint(USUAL_HINT), { role: 'status' });
    tools.append(...pictureChooser('Choose a picture', open), advice, offer);

    function paste(event: ClipboardEvent): void {
      if (event.target instanceof HTMLInputElement && event.target.type === 'text') return;
      event.preventDefault();
      open(pictureIn(event.clipboardData));
    }
    addEventListener('paste', paste, { signal });
    recallPicture(work).then((picture) => {
      // A drop on another scene comes before it.
      if (!newest) open(picture?.file ?? CABIN, picture?.isCleared);
    });
    snow.onFrame((seconds) => shown?.sign?.step(seconds));

    return {
      take: open,
      layOut(context, view) {
        paintLandscape(context, view, shown?.isDark ? DAWN : NIGHT);
        if (!shown) return;
        const { frame, art, sign } = shown;
        const { area } = view;
        const matrix = fitInto(
          frame,
          inset({ ...area, y: area.y + area.height * 0.085 }, area.width * 0.05, area.height * 0.11),
          1,
        );
        art.move('*', matrix);
        sign?.layOut(context, matrix, view.pixelRatio);
        art.draw(context);
      },
      sketch: () => ({
        frame: inset(shown?.frame ?? { x: 0, y: 0, width: 1, height: 1 }, -80),
        leftOut: 'the landscape and the picture itself: each of its layers is filled with one colour',
        figures: figuresOf(snow),
      }),
    };
  },
};

/** The cabin is left whole, since its sign is placed in its own units. */
export async function exhibitOf(file: Blob, isCleared = false): Promise<Exhibit> {
  return prepareExhibit(file === CABIN ? file : await withoutMargins(file, isCleared), isCleared);
}

/** The layers in paint order, from blue in the distance to red. */
function figuresOf(snow: Snow): Sketch['figures'] {
  const layers = inspect(snow)
    .figures()
    .sort((a, b) => a.z - b.z);
  return layers.flatMap(({ shape, z, maxDepth }, i) => {
    const color = `hsl(${Math.round(220 + (134 * (i + 1)) / layers.length)} 70% ${i % 2 ? 44 : 56}%)`;
    return shape.kind === 'closed' ? { code: pathCall(shape), color, options: maxDepth ? { z } : { z, maxDepth } } : [];
  });
}
