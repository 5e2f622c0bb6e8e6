import type { Surface } from '../../index.ts';
import { DAWN, NIGHT, paintLandscape } from '../art/landscape.ts';
import train from '../art/train.svg?raw';
import { button, checkbox, hint, labelled, make } from '../dom.ts';
import { NO_PICTURE, pictureIn, refusalOf } from '../drops.ts';
import { type Exhibit, prepareExhibit } from '../exhibit/exhibit.ts';
import { fitInto, inset } from '../fit.ts';
import type { Scene } from '../scene.ts';
import { enoughFlakes } from '../settings.ts';
import { pathCall } from '../share/code.ts';

const USUAL_HINT = 'or drop or paste an SVG or PNG';
const SLAB_HINT = 'The snow lies on its background.';

export const picture: Scene = {
  description: 'Snow settles on the outline of a picture that you drop, paste or choose.',
  settings: { count: enoughFlakes(), growth: 2.4, maxDepth: 15, cover: 0.35, wind: 6, pointer: true },

  start({ snow, tools, work: { extras }, signal, layOut, say }) {
    let shown: (Exhibit & { surface: Surface }) | null = null;
    let newest = 0;
    let newestShown = 0;

    async function open(file: Blob | undefined, isCleared = false): Promise<void> {
      if (!file) return say(NO_PICTURE);
      const turn = ++newest;
      try {
        const exhibit = await prepareExhibit(file, isCleared);
        if (turn < newestShown) return;
        newestShown = turn;
        // It is kept even if the visitor has left while it was traced.
        extras.picture = { file, isCleared };
        if (signal.aborted) return;
        const surface = snow.add(exhibit.shape);
        if (shown) say('');
        shown?.surface.remove();
        shown = { ...exhibit, surface };
        advice.textContent = exhibit.hasBackground && !isCleared ? SLAB_HINT : USUAL_HINT;
        clear.checked = isCleared;
        offer.hidden = !exhibit.hasBackground;
        layOut();
      } catch (error) {
        if (!signal.aborted) say(refusalOf(file, error));
      }
    }

    const chooser = make('input', { type: 'file', accept: 'image/*,.svg', hidden: true });
    chooser.onchange = () => {
      open(chooser.files?.[0]);
      chooser.value = '';
    };
    const choose = button('Choose a picture', () => chooser.click());
    const clear = checkbox(false, (isCleared) => open(extras.picture?.file, isCleared));
    const offer = Object.assign(labelled(clear, 'Treat its background as clear'), { hidden: true });
    const advice = Object.assign(hint(USUAL_HINT), { role: 'status' });
    tools.append(choose, chooser, advice, offer);

    function paste(event: ClipboardEvent): void {
      if (event.target instanceof HTMLInputElement && event.target.type === 'text') return;
      event.preventDefault();
      open(pictureIn(event.clipboardData));
    }
    addEventListener('paste', paste, { signal });
    open(extras.picture?.file ?? new Blob([train]), extras.picture?.isCleared);

    return {
      take: open,
      layOut(context, view) {
        paintLandscape(context, view, shown?.isDark ? DAWN : NIGHT);
        if (!shown) return;
        const { frame, image, surface } = shown;
        const { area } = view;
        const matrix = fitInto(
          frame,
          inset({ ...area, y: area.y + area.height * 0.085 }, area.width * 0.05, area.height * 0.11),
          1,
        );
        surface.setTransform(matrix);
        context.transform(...matrix);
        context.imageSmoothingQuality = 'high';
        context.drawImage(image, 0, 0, frame.width, frame.height);
      },
      sketch: () => ({
        frame: inset(shown?.frame ?? { x: 0, y: 0, width: 1, height: 1 }, -80),
        leftOut: 'the landscape and the picture itself: its outline is filled with one colour',
        figures: shown?.shape.kind === 'closed' ? [{ code: pathCall(shown.shape), color: '#e23d4e' }] : [],
      }),
    };
  },
};
