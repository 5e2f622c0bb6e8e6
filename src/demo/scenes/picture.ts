import type { Surface } from '../../index.ts';
import { DAWN, NIGHT, paintLandscape } from '../art/landscape.ts';
import train from '../art/train.svg?raw';
import { causeOf } from '../cause.ts';
import { button, hint, make } from '../dom.ts';
import { type Exhibit, prepareExhibit } from '../exhibit.ts';
import { fitInto, inset } from '../fit.ts';
import type { Scene } from '../scene.ts';
import { enoughFlakes } from '../settings.ts';
import { pathCall } from '../share/code.ts';

export const picture: Scene = {
  description: 'Snow settles on the outline of a picture that you drop, paste or choose.',
  settings: { count: enoughFlakes(), growth: 2.4, maxDepth: 15, cover: 0.35, wind: 6, pointer: true },

  start({ snow, tools, signal, layOut, say }) {
    let shown: (Exhibit & { surface: Surface }) | null = null;
    let newest = 0;
    let newestShown = 0;

    async function open(file: Blob | undefined): Promise<void> {
      if (!file) return say('That is not a picture file. Use an SVG, PNG, WebP or JPEG.');
      const turn = ++newest;
      try {
        const exhibit = await prepareExhibit(file);
        if (signal.aborted || turn < newestShown) return;
        const surface = snow.add(exhibit.shape);
        if (shown) say('');
        shown?.surface.remove();
        shown = { ...exhibit, surface };
        newestShown = turn;
        layOut();
      } catch (error) {
        if (!signal.aborted) say(`No snow on ${file instanceof File ? file.name : 'that'}: ${causeOf(error)}.`);
      }
    }

    function receive(event: Event, data: DataTransfer | null): void {
      event.preventDefault();
      // Drawing programs put SVG on the clipboard as text.
      const markup = data?.getData('text/plain') ?? '';
      open(data?.files[0] ?? (markup.includes('<svg') ? new Blob([markup]) : undefined));
    }

    const chooser = make('input', { type: 'file', accept: 'image/*,.svg', hidden: true });
    chooser.onchange = () => {
      open(chooser.files?.[0]);
      chooser.value = '';
    };
    const choose = button('Choose a picture', () => chooser.click());
    tools.append(choose, chooser, hint('or drop or paste an SVG or PNG'));
    addEventListener('dragover', (event) => event.preventDefault(), { signal });
    addEventListener('drop', (event) => receive(event, event.dataTransfer), { signal });
    addEventListener(
      'paste',
      (event) => event.target instanceof HTMLInputElement || receive(event, event.clipboardData),
      { signal },
    );
    open(new Blob([train]));

    return {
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
        figures: shown?.shape.kind === 'closed' ? [{ code: pathCall(shown.shape), color: '#e23d4e' }] : [],
      }),
    };
  },
};
