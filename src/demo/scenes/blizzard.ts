import { type Matrix, polygon } from '../../index.ts';
import { linear } from '../art/brush.ts';
import { NIGHT, paintHills, paintSky } from '../art/landscape.ts';
import { checkbox, grouped, labelled, make, setText, slider } from '../dom.ts';
import type { Scene } from '../scene.ts';
import { call } from '../share/code.ts';
import { paintVillage } from '../village/paint.ts';
import { HOUSES, sillsOf } from '../village/plan.ts';

const FEWEST = 1000;
const MOST = 4_000_000;
const NOTCHES = 100;

/** The slider is logarithmic, and stops on round numbers. */
const countAt = (notch: number) => Number((FEWEST * (MOST / FEWEST) ** (notch / NOTCHES)).toPrecision(2));
const notchOf = (count: number) => (NOTCHES * Math.log(count / FEWEST)) / Math.log(MOST / FEWEST);

export const blizzard: Scene = {
  description: 'A blizzard blows over the roofs and the lit windows of a village.',
  settings: {
    count: MOST,
    adaptive: true,
    size: [1.2, 20],
    speed: [60, 210],
    wind: 90,
    gusts: 0.8,
    growth: 3,
    maxDepth: 13,
    cover: 0.5,
    pointer: true,
  },

  start({ snow, tools, props, set }) {
    const surfaces = HOUSES.flatMap((house) => [
      snow.add(polygon(house.roof)),
      snow.add(polygon(sillsOf(house)), { maxDepth: 3 }),
    ]);

    const headline = make('strong');
    const caption = make('span');
    const hold = checkbox(true, (adaptive) => set({ adaptive, count: adaptive ? MOST : snow.stats().count || FEWEST }));
    const flakes = slider(0, NOTCHES, 0, (notch) => set({ adaptive: false, count: countAt(notch) }));
    props.append(make('p', { className: 'headline' }, headline, caption));
    tools.append(labelled('Flakes', flakes), labelled(hold, 'As many as hold the frame rate'));

    return {
      layOut(context, view) {
        const scale = Math.min(view.height / 920, view.width / 600);
        const street = view.area.y + view.area.height - 30 * scale;
        const frame: Matrix = [scale, 0, 0, scale, view.width / 2, street];
        for (const surface of surfaces) surface.setTransform(frame);

        paintSky(context, view, street - 60 * scale);
        paintHills(context, view, street - 110 * scale, 130 * scale);
        context.fillStyle = linear(context, [0, street], [0, view.height], NIGHT.field);
        context.fillRect(0, street, view.width, view.height);
        context.transform(...frame);
        paintVillage(context, view.width / 2 / scale);
      },
      tick() {
        const { count, frameMs } = snow.stats();
        const { adaptive } = snow.settings;
        setText(headline, count ? grouped(count) : '');
        setText(
          caption,
          !count ? '' : adaptive && frameMs > 0 ? 'flakes, as many as this device holds' : 'flakes, moved on the GPU',
        );
        hold.checked = adaptive;
        const isAstray = countAt(flakes.valueAsNumber) !== count && !flakes.matches(':active');
        if (isAstray) flakes.valueAsNumber = Math.round(notchOf(Math.max(count, FEWEST)));
        flakes.ariaValueText = `${grouped(count)} flakes`;
      },
      sketch: () => ({
        frame: { x: -520, y: -640, width: 1040, height: 640 },
        figures: HOUSES.filter(({ door }) => Math.abs(door.x) < 480).map(({ walls, roof, color }) => ({
          code: call('polygon', [walls, ...roof]),
          color,
        })),
      }),
    };
  },
};
