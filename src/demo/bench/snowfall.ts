import { createSnow, curve, type Settings, type Shape, type Snow, type SnowOptions, star } from '../../index.ts';
import { type Contestant, contextOf, FLAKE_SIZE, WIDTH } from './contestant.ts';

/** Flakes as large as the floor's and the peers'. */
export const PLAIN: Partial<Settings> = { size: [FLAKE_SIZE, FLAKE_SIZE] };

/** A star over six sagging curves that widen like a tree. */
function starAndCurves(): Shape[] {
  const x = WIDTH / 2;
  const curves = Array.from({ length: 6 }, (_, i) => {
    const [reach, y] = [70 + 42 * i, 190 + 80 * i];
    return curve(
      [
        [x - reach, y],
        [x - reach / 2, y + 60],
        [x + reach / 2, y + 70],
        [x + reach, y + 15],
      ],
      { width: 4 },
    );
  });
  return [star({ x, y: 100, radius: 70 }), ...curves];
}

/** snowsettle, with shapes that start partly snowed on and go on collecting. */
export function createSnowfall(
  canvas: HTMLCanvasElement,
  settings: Partial<Settings> & Pick<SnowOptions, 'onError'>,
  shapes = starAndCurves(),
): Contestant & { snow: Snow } {
  const snow = createSnow({
    canvas,
    seed: 1,
    autoplay: false,
    adaptive: false,
    pixelRatio: 1,
    reducedMotion: 'ignore',
    cover: 0.3,
    ...settings,
  });
  const scale = canvas.width / WIDTH;
  for (const shape of shapes) snow.add(shape).setTransform([scale, 0, 0, scale, 0, 0]);
  return { snow, context: contextOf(canvas), play: snow.play, pause: snow.pause, destroy: snow.destroy };
}
