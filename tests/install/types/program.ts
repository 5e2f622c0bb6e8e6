// Uses the types of the core and of the page entry. It is only checked, never run.
import {
  createSnow,
  curve,
  type Matrix,
  type Point,
  path,
  polygon,
  type Settings,
  type Shape,
  type Snow,
  type SnowOptions,
  type StartOptions,
  type Stats,
  type Surface,
  type SurfaceOptions,
  star,
  toPath2D,
} from 'snowsettle';
import 'snowsettle/element';
import {
  type Illustration,
  illustration,
  type PageSnow,
  type PageSnowOptions,
  silhouette,
  snowOn,
} from 'snowsettle/page';

declare const canvas: HTMLCanvasElement;
declare const offscreen: OffscreenCanvas;
declare const image: HTMLImageElement;
declare const pictures: readonly CanvasImageSource[];
declare const file: File;
declare function take<T>(...values: T[]): void;

const settings: Partial<Settings> = {
  count: 100,
  adaptive: false,
  size: [1, 4],
  speed: [20, 60],
  sway: { amplitude: 3, period: 2 },
  wind: -5,
  gusts: 0.2,
  color: '#def',
  opacity: 1,
  sprites: pictures,
  maxDepth: 9,
  growth: 1,
  melt: 0,
  scatter: 4,
  cover: 0.5,
  ground: true,
  pointer: true,
  pixelRatio: 1,
  reducedMotion: 'ignore',
};
const start: StartOptions = { seed: 1, autoplay: false, onError: (error) => take<Error>(error) };
const options: SnowOptions = { canvas, ...settings, ...start };
const snow: Snow = createSnow(options);
createSnow({ canvas: offscreen, count: 'auto', pixelRatio: 'auto', reducedMotion: 'still' }).resize(300, 200);

const now: Readonly<Settings> = snow.settings;
take<number>(now.wind, now.gusts, now.opacity, now.maxDepth, now.growth, now.melt, now.scatter, now.cover);
take<number>(now.size[0], now.size[1], now.speed[0], now.speed[1], now.sway.amplitude, now.sway.period);
take<number>(now.sprites.length);
take<number | 'auto'>(now.count, now.pixelRatio);
take<boolean>(now.adaptive, now.ground, now.pointer);
take<string>(now.color, now.reducedMotion);

const point: Point = [0, 0];
const ring: readonly Point[] = [point, [9, 0], [9, 9]];
take<number>(point[0], point[1]);
const shapes: Shape[] = [
  polygon(ring),
  polygon([ring, ring], { fillRule: 'evenodd' }),
  star({ x: 0, y: 0, radius: 9 }),
  star({ x: 0, y: 0, radius: 9, innerRadius: 4, points: 6 }),
  curve([...ring, point]),
  curve([...ring, point], { width: 3, segments: 8 }),
  path('M0 0H9V9Z'),
  path('M0 0H9V9Z', { fillRule: 'nonzero', width: 2 }),
  { kind: 'closed', lines: [[0, 0, 9, 0, 9, 9]], fillRule: 'nonzero' },
  { kind: 'open', lines: [[0, 0, 9, 0]], width: 2 },
];
for (const shape of shapes) {
  take<Path2D>(toPath2D(shape));
  take<readonly number[]>(...shape.lines);
  if (shape.kind === 'closed') take<CanvasFillRule>(shape.fillRule);
  if (shape.kind === 'open') take<number>(shape.width);
}

const shallow: SurfaceOptions = { maxDepth: 3 };
const surface: Surface = snow.add(shapes[0], shallow);
const matrix: Matrix = [1, 0, 0, 1, 5, 5];
const determinant = ([a, b, c, d]: Matrix): number => a * d - b * c;
determinant(matrix);
surface.setTransform(matrix);
snow.add(shapes[1]).setTransform([1, 0, 0, 1, 0, 0]);
take<() => void>(surface.shake, surface.remove);

const pageOptions: PageSnowOptions = { ...settings, ...start, zIndex: 5, debug: true };
const page: PageSnow = snowOn('h1', pageOptions);
take<PageSnow>(snowOn(image), snowOn([image, canvas]), snowOn(new Set([image])), snowOn(document.images), snowOn([]));
take<Promise<void>>(page.ready);
page.shake(image);

for (const either of [snow, page]) {
  either.set(settings);
  either.set({ ...either.settings, wind: 3 });
  take<() => void>(either.play, either.pause, either.shake, either.clear, either.destroy);
  take<() => void>(either.onFrame((seconds) => take<number>(seconds)));
  take<Promise<void>>(either.advance(1));
  take<Float32Array>(either.settled());
  const stats: Stats = either.stats();
  take<number>(stats.count, stats.sampled, stats.landed, stats.grains, stats.time, stats.frameMs, stats.settleMs);
}

for (const source of ['logo.svg', new URL(location.href), file, new Blob(), ...pictures]) {
  take<Promise<Shape>>(silhouette(source, { x: 0, y: 0, width: 90, height: 60 }));
  take<Promise<Illustration>>(illustration(source, { x: 0, y: 0, width: 90, height: 60 }, { settle: '.roof' }));
}

// These fail only if the types are really there.
// @ts-expect-error
snow.set({ wind: true });
// @ts-expect-error
snowOn('h1', { zIndex: true });
