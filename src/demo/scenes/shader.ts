import { paintLandscape } from '../art/landscape.ts';
import { Workbench } from '../editor/workbench.ts';
import { inset } from '../fit.ts';
import { Inscription } from '../inscription.ts';
import type { Scene } from '../scene.ts';

const WORD = 'Shaders';

export const shader: Scene = {
  description: 'Snow that your own GLSL moves and colours.',
  settings: {
    count: 26_000,
    front: 0.15,
    size: [1.7, 12],
    motionBlur: 0.02,
    growth: 3,
    maxDepth: 26,
    icicles: 18,
    cover: 0.9,
    ground: true,
  },

  start(stage) {
    const inscription = new Inscription(stage);
    const workbench = new Workbench(stage);
    return {
      layOut(context, view) {
        const { x, y, width, height } = view.area;
        inscription.set(WORD, inset({ x, y: y + 0.66 * height, width, height: 0.28 * height }, 0.1 * width, 0));
        paintLandscape(context, view);
      },
      paint: (context) => inscription.paint(context),
      tick: () => workbench.tick(),
      hear: (error) => workbench.hear(error),
      caveat: () => workbench.caveat,
      sketch: () => ({ ...inscription.sketch(), hooks: workbench.hooks }),
    };
  },
};
