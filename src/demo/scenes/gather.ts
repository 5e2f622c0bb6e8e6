import { inspect } from '../../core/inspect.ts';
import { causeOf } from '../cause.ts';
import { button, labelled } from '../dom.ts';
import { NO_PICTURE, refusalOf } from '../drops.ts';
import { type Box, inset, pointsOf, unfit } from '../fit.ts';
import { shapeOfLogo, shapeOfWords } from '../gather/motif.ts';
import { GATHERING, Routine } from '../gather/routine.ts';
import { withoutMargins } from '../margins.ts';
import { pictureChooser } from '../picture-chooser.ts';
import { keepPicture, recallPicture } from '../picture-store.ts';
import type { Scene } from '../scene.ts';
import { pathCall } from '../share/code.ts';
import { Village } from '../village/village.ts';
import { wordsField } from '../words-field.ts';

/** Seconds in which the flakes follow a key or a new layout. */
const FOLLOWING = 1.2;

export const gather: Scene = {
  description: 'A storm gathers into your words or your logo, bursts at a click, and falls on a village.',
  settings: {
    count: Math.min(screen.width, screen.height) < 600 ? 40_000 : 120_000,
    size: [1.2, 16],
    speed: [40, 170],
    wind: 50,
    gusts: 0.6,
    shade: '#6c8cd0',
    growth: 1.2,
    melt: 0.15,
    maxDepth: 9,
    drape: 9,
    cover: 0.45,
    pointer: true,
  },

  start(stage) {
    const { snow, tools, element, work, signal, say } = stage;
    const village = new Village(stage);
    const routine = new Routine(snow);
    let box: Box = { x: 0, y: 0, width: 1, height: 1 };
    let words = work.link.content.words ?? 'Let it snow';
    /** Without its margins. It stands in for the words. */
    let logo: Blob | undefined;
    let [newestChoice, newestTrace] = [0, 0];
    // Each tracing waits for the last, and the first for a logo that was kept.
    let tracing = recallPicture(work).then((picture) => picture && choose(picture.file));

    function show(seconds?: number): void {
      const turn = ++newestTrace;
      tracing = tracing.then(() => trace(turn, seconds));
    }

    async function trace(turn: number, seconds?: number): Promise<void> {
      if (turn < newestTrace) return;
      try {
        const shape = await (logo ? shapeOfLogo(logo, box) : shapeOfWords(words, box));
        if (turn === newestTrace && !signal.aborted) routine.show(shape, box, seconds);
      } catch (error) {
        if (!signal.aborted) say(causeOf(error));
      }
    }

    async function choose(file: Blob): Promise<void> {
      const turn = ++newestChoice;
      try {
        const cropped = await withoutMargins(file, true);
        // A logo that cannot be traced must not take the place of what is shown.
        await shapeOfLogo(cropped, box);
        if (turn < newestChoice) return;
        logo = cropped;
        if (file !== work.extras.picture?.file) keepPicture(work, { file, isCleared: true });
        show();
      } catch (error) {
        if (!signal.aborted) say(refusalOf(file, error));
      }
    }

    const take = (file?: Blob) => (file ? choose(file) : say(NO_PICTURE));
    const field = wordsField(words, (typed) => {
      newestChoice++;
      words = typed;
      logo = undefined;
      stage.keep({ words });
      keepPicture(work, undefined);
      show(FOLLOWING);
    });
    // A still picture has no time for the flakes to fall in, or to come back.
    const burst = (point?: [number, number]) => inspect(snow).still || routine.burst(point);
    element.addEventListener('click', ({ clientX, clientY }) => burst([clientX, clientY]), { signal });
    const burstButton = button('Burst', () => burst());
    tools.append(labelled('Your words', field), ...pictureChooser('Use a logo', take), burstButton);

    return {
      take,
      startClip: () => tracing.then(() => routine.startClip()),
      layOut(context, view) {
        const { area } = view;
        village.layOut(context, view, Math.max(Math.min(area.height / 1150, view.width / 800), view.width / 3300));
        box = inset({ ...area, height: 0.6 * area.height }, 0.07 * area.width, 0.04 * area.height);
        show(routine.shape && FOLLOWING);
      },
      sketch() {
        const inPlan = (x: number, y: number) => unfit(village.frame, [x, y]);
        const [left, top] = inPlan(0, box.y);
        const sketch = village.sketch({ x: left, y: top, width: -2 * left, height: -top });
        if (routine.shape?.kind !== 'closed') return sketch;
        const lines = routine.shape.lines.map((line) => pointsOf(line).flatMap(([x, y]) => inPlan(x, y)));
        return { ...sketch, gathering: { code: pathCall({ ...routine.shape, lines }), options: GATHERING } };
      },
    };
  },
};
