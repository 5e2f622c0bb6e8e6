import { changedFrom, type DemoSettings } from '../settings.ts';

type Weather = Pick<
  DemoSettings,
  'count' | 'size' | 'speed' | 'sway' | 'wind' | 'gusts' | 'growth' | 'melt' | 'sprites' | 'piles'
>;

const weather = (
  count: number,
  size: Weather['size'],
  speed: Weather['speed'],
  [amplitude, period]: number[],
  rest: Pick<Weather, 'wind' | 'gusts' | 'growth' | 'melt'> & Partial<Weather>,
): Weather => ({ count, size, speed, sway: { amplitude, period }, sprites: 'crystals', piles: 'snow', ...rest });

/**
 * From the gentlest snow to the wildest, and then the other seasons. Each sets the whole of the weather, so none depends
 * on the one before.
 */
export const PRESETS: Record<string, Weather> = {
  Thaw: weather(500, [1.2, 10], [40, 130], [4, 3], { wind: 0, gusts: 0.1, growth: 0.1, melt: 1.2 }),
  'Calm night': weather(2000, [1.3, 26], [14, 60], [12, 6], { wind: 0, gusts: 0.1, growth: 0.8, melt: 0 }),
  'Steady fall': weather(8000, [1.3, 26], [26, 130], [12, 4], { wind: 10, gusts: 0.3, growth: 2, melt: 0 }),
  Flurries: weather(20_000, [1.3, 24], [36, 160], [20, 3], { wind: -45, gusts: 0.85, growth: 2.5, melt: 0 }),
  Blizzard: weather(300_000, [1.2, 20], [70, 240], [10, 2], { wind: 150, gusts: 0.8, growth: 4, melt: 0 }),
  Whiteout: weather(4_000_000, [2, 28], [120, 380], [14, 1.5], { wind: 320, gusts: 1, growth: 8, melt: 0 }),
  Autumn: weather(260, [15, 46], [45, 120], [40, 3.5], {
    wind: 25,
    gusts: 0.6,
    growth: 2.5,
    melt: 0,
    sprites: 'leaves',
    piles: 'sprites',
  }),
  Blossom: weather(520, [9, 30], [28, 80], [30, 4.5], {
    wind: -18,
    gusts: 0.45,
    growth: 2,
    melt: 0,
    sprites: 'petals',
    piles: 'sprites',
  }),
};

/** Whether presets set it. */
export const isWeather = (setting: keyof DemoSettings) => setting in PRESETS.Thaw;

/** The name of the preset that these settings hold in full. */
export function presetOf(settings: DemoSettings): string | undefined {
  const isHeld = (preset: Weather) => Object.keys(changedFrom(settings, { ...settings, ...preset })).length === 0;
  return Object.keys(PRESETS).find((name) => isHeld(PRESETS[name]));
}
