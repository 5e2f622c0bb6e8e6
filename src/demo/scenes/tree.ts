import { inspect } from '../../core/inspect.ts';
import { curve, type Light, type Matrix, path, polygon, star } from '../../index.ts';
import { paintField, paintForeground, paintHills, paintSky } from '../art/landscape.ts';
import { fitLight, unfit } from '../fit.ts';
import type { Scene } from '../scene.ts';
import { enoughFlakes } from '../settings.ts';
import { call } from '../share/code.ts';
import { Bulb } from '../tree/bulb.ts';
import { FENCES, paintCountryside, paintMoon } from '../tree/countryside.ts';
import { arrangeCard, Greeting } from '../tree/greeting.ts';
import { paintTree } from '../tree/paint.ts';
import * as plan from '../tree/plan.ts';
import { strikeOnTouch } from '../tree/touch.ts';

const STARLIGHT: Light = { x: plan.STAR.x, y: plan.STAR.y, radius: 190, color: '#ffd070', intensity: 0.7 };

export const tree: Scene = {
  description: 'Snow settles on a tinsel Christmas tree, its star and its swinging bulbs.',
  settings: { count: enoughFlakes(), growth: 2.8, cover: 0.15, maxDepth: 16, wind: 8, ground: true },

  start(stage) {
    const { snow } = stage;
    const surfaces = [star(plan.STAR), ...plan.GARLANDS.map((wire) => curve(wire, { width: plan.GARLAND_WIDTH }))].map(
      (shape) => snow.add(shape),
    );
    for (const data of plan.BOUGH_TIPS) surfaces.push(snow.add(path(data), { maxDepth: 9, drape: 15 }));
    for (const rings of [...FENCES, plan.PRESENTS.map(plan.lidOf)])
      surfaces.push(snow.add(polygon(rings), { maxDepth: 9 }));
    const bulbs = plan.BULBS.map((bulb) => new Bulb(stage, bulb));
    const greeting = new Greeting(stage);
    let frame: Matrix = [1, 0, 0, 1, 0, 0];

    const lamps = () => [STARLIGHT, ...bulbs.map((bulb) => bulb.light)];
    const light = () => stage.light(lamps().map((lamp) => fitLight(frame, lamp)));

    snow.onFrame((seconds) => {
      const moved = bulbs.filter((bulb) => bulb.step(seconds, snow.settings.wind));
      if (moved.length > 0) light();
    });
    strikeOnTouch(stage, bulbs, (point) => unfit(frame, point));

    return {
      layOut(context, view) {
        const card = arrangeCard(view);
        frame = card.frame;
        for (const surface of surfaces) surface.setTransform(frame);
        for (const bulb of bulbs) bulb.layOut(frame, view.pixelRatio);
        inspect(snow).steady();
        light();

        const [scale, , , , x, top] = frame;
        const horizon = top + 790 * scale;
        paintSky(context, view, horizon);
        paintMoon(context, view, frame);
        paintHills(context, view, horizon, 120 * scale);
        paintField(context, view, [x, top + 868 * scale], 120 * scale);
        paintForeground(context, view, top + 915 * scale);
        context.save();
        context.transform(...frame);
        paintCountryside(context);
        paintTree(context);
        context.restore();
        greeting.layOut(context, card.words);
      },
      shake() {
        for (const bulb of bulbs) bulb.flick(bulb.centre[0] < 0 ? -1 : 1);
      },
      sketch: () => ({
        frame: plan.FRAME,
        leftOut: 'the painted tree, its bulbs, the words and the landscape: the star and the tinsel are in flat colour',
        lamps: lamps(),
        figures: [
          { code: call('star', plan.STAR), color: '#f7c948' },
          ...plan.GARLANDS.map((wire) => ({ code: call('curve', wire, { width: 16 }), color: '#27855c' })),
        ],
      }),
    };
  },
};
