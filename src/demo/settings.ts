import type { Settings } from '../index.ts';
import { choice } from '../settings/kinds.ts';

/** Sprites as texts, or as path data in a square of 64. A name, unlike a picture, fits in a link. */
export const SPRITES = {
  crystals: [],
  leaves: ['🍂', '🍁'],
  petals: ['🌸'],
  stars: 'M32 4l8 19 21 2-16 14 5 20-18-11-18 11 5-20L3 25l21-2z',
  hearts: 'M32 58C-12 28 12-8 32 17 52-8 76 28 32 58z',
};

export type SpriteName = keyof typeof SPRITES;
export const SPRITE_KIND = choice(Object.keys(SPRITES) as SpriteName[]);
/** The hooks are content of their own scene, and no part of the weather. */
export type DemoSettings = Omit<Settings, 'sprites' | 'shaders' | 'uniforms'> & { sprites: SpriteName };

function drawSprites(name: SpriteName): Settings['sprites'] {
  const art = SPRITES[name];
  if (typeof art !== 'string') return art;
  const sprite = Object.assign(document.createElement('canvas'), { width: 64, height: 64 });
  const context = sprite.getContext('2d') as CanvasRenderingContext2D;
  context.fillStyle = 'white';
  context.fill(new Path2D(art));
  return [sprite];
}

export function toSettings({ sprites, ...rest }: Partial<DemoSettings>): Partial<Settings> {
  return sprites ? { ...rest, sprites: drawSprites(sprites) } : rest;
}

/** The settings whose values differ from those of `base`. */
export function changedFrom(base: DemoSettings, settings: DemoSettings): Partial<DemoSettings> {
  const differs = ([name, value]: [string, unknown]) =>
    JSON.stringify(value) !== JSON.stringify(base[name as keyof DemoSettings]);
  return Object.fromEntries(Object.entries(settings).filter(differs));
}

/** A phone's share of flakes, by area, is too few to cover small ledges evenly in a few seconds. */
export const enoughFlakes = () => (innerWidth * innerHeight < 900_000 ? 2600 : 'auto');
