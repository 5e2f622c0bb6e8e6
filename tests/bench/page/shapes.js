import { HEIGHT, WIDTH } from '../../../src/demo/bench/contestant.ts';
import { curve, polygon } from '../../../src/index.ts';

/** The same outline, cut into any number of edges. */
export function wavyDisc(edges) {
  return polygon(
    Array.from({ length: edges }, (_, i) => {
      const angle = (2 * Math.PI * i) / edges;
      const radius = 280 + 25 * Math.sin(14 * angle);
      return [WIDTH / 2 + 1.6 * radius * Math.cos(angle), HEIGHT / 2 + radius * Math.sin(angle)];
    }),
  );
}

/** The same stroke across the view, cut into any number of segments. */
export function wave(segments) {
  const points = [0.7, -0.4, 1.4, 0.3].map((y, i) => [(i * WIDTH) / 3, y * HEIGHT]);
  return curve(points, { width: 12, segments });
}

/** Enough level ledge for 50,000 grains. */
export function bars(count = 12) {
  return Array.from({ length: count }, (_, i) => {
    const y = (HEIGHT * (i + 0.8)) / count;
    return polygon([
      [20, y],
      [WIDTH - 20, y],
      [WIDTH - 20, y + 4],
      [20, y + 4],
    ]);
  });
}

/** A street of gabled houses. */
export function houses(count = 7) {
  return Array.from({ length: count }, (_, i) => {
    const [x, eaves] = [(WIDTH * (i + 0.5)) / count, HEIGHT - 140 - 50 * (i % 3)];
    return polygon([
      [x - 65, HEIGHT],
      [x - 65, eaves],
      [x, eaves - 60],
      [x + 65, eaves],
      [x + 65, HEIGHT],
    ]);
  });
}
