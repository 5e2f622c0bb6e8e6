import { paintLandscape } from '../art/landscape.ts';
import { labelled } from '../dom.ts';
import { type Box, inset } from '../fit.ts';
import { Inscription } from '../inscription.ts';
import type { Scene } from '../scene.ts';
import { enoughFlakes } from '../settings.ts';
import { wordsField } from '../words-field.ts';

export const text: Scene = {
  description: 'Snow settles on the letters that you type.',
  settings: { count: enoughFlakes(), growth: 3, maxDepth: 22, icicles: 20, cover: 0.35, wind: 6, pointer: true },

  start(stage) {
    const inscription = new Inscription(stage);
    let box: Box = { x: 0, y: 0, width: 1, height: 1 };
    let words = stage.work.link.content.text ?? 'Let it snow';
    const field = wordsField(words, (text) => {
      words = text;
      stage.keep({ text });
      inscription.set(text, box);
      stage.repaint();
    });
    stage.tools.append(labelled('Your words', field));

    return {
      layOut(context, view) {
        box = inset({ ...view.area, height: view.area.height * 0.9 }, view.area.width * 0.06, 16);
        inscription.set(words, box);
        paintLandscape(context, view);
      },
      paint: (context) => inscription.paint(context),
      sketch: () => inscription.sketch(),
    };
  },
};
