import { clamp } from '../../base/numbers.ts';
import { inspect } from '../../core/inspect.ts';
import type { Snow } from '../../index.ts';
import { checkbox, grouped, labelled, make, setText, slider } from '../dom.ts';
import type { Scene } from '../scene.ts';
import { Village } from '../village/village.ts';

const FEWEST = 1000;
const MOST = 4_000_000;
/** What a phone may climb to by itself. More would be lost on its screen, and heat it. */
const MOST_ON_A_PHONE = 200_000;
const CEILING = Math.min(screen.width, screen.height) < 600 ? MOST_ON_A_PHONE : MOST;
const NOTCHES = 100;

/** The slider is logarithmic, and stops on round numbers. */
const countAt = (notch: number) => Number((FEWEST * (MOST / FEWEST) ** (notch / NOTCHES)).toPrecision(2));
const notchOf = (count: number) => (NOTCHES * Math.log(count / FEWEST)) / Math.log(MOST / FEWEST);

/** The more flakes there are, the larger the share of them that is far away. */
const layersOf = (count: number) => ({
  mist: Number(clamp(1 - 10_000 / count, 0.3, 0.94).toFixed(2)),
  front: Number(clamp(2500 / count, 0.005, 0.5).toFixed(3)),
});

/** Only a count that `adaptive` keeps below its ceiling says anything of the device. */
function captionOf(snow: Snow): string {
  const { adaptive, count: asked } = snow.settings;
  const { count, frameMs } = snow.stats();
  if (!inspect(snow).running) return 'flakes, standing still';
  if (asked === 'auto') return 'flakes in the air';
  // A link, a preset or the controls may leave `adaptive` on under a low ceiling.
  if (count >= asked) return adaptive && asked < CEILING ? 'flakes, all that were asked for' : 'flakes in the air';
  return adaptive && frameMs > 0 ? 'flakes, as many as this device holds' : `flakes, of ${grouped(asked)} asked for`;
}

export const blizzard: Scene = {
  description: 'A blizzard blows over the roofs and the lit windows of a village.',
  settings: {
    count: CEILING,
    adaptive: true,
    size: [1.2, 16],
    speed: [55, 220],
    wind: 210,
    gusts: 0.8,
    turbulence: 0.6,
    motionBlur: 0.04,
    sun: { angle: -35, color: 'white' },
    shade: '#6c8cd0',
    growth: 3,
    maxDepth: 13,
    drape: 13,
    icicles: 14,
    cover: 0.5,
    pointer: true,
  },

  suit: layersOf,

  start(stage) {
    const { snow, tools, props, set } = stage;
    const village = new Village(stage);
    const headline = make('strong');
    const caption = make('span');
    const hold = checkbox(true, (adaptive) =>
      set({ adaptive, count: adaptive ? CEILING : snow.stats().count || FEWEST }),
    );
    const flakes = slider(0, NOTCHES, 0, (notch) => set({ adaptive: false, count: countAt(notch) }));
    props.append(make('p', { className: 'headline' }, headline, caption));
    tools.append(labelled('Flakes', flakes), labelled(hold, 'As many as hold the frame rate'));

    return {
      layOut: (context, view) => village.layOut(context, view, Math.min(view.area.height / 630, view.width / 520)),
      tick() {
        const { count } = snow.stats();
        setText(headline, count ? grouped(count) : '');
        setText(caption, count ? captionOf(snow) : '');
        const { adaptive, count: asked } = snow.settings;
        hold.checked = adaptive;
        // The slider stays where the visitor put it while the count is on its way there.
        const shown = adaptive || asked === 'auto' ? count : asked;
        const isAstray = countAt(flakes.valueAsNumber) !== shown && !flakes.matches(':active');
        if (isAstray) flakes.valueAsNumber = Math.round(notchOf(Math.max(shown, FEWEST)));
        flakes.ariaValueText = `${grouped(shown)} flakes`;
      },
      sketch: () => village.sketch({ x: -520, y: -640, width: 1040, height: 640 }),
    };
  },
};
