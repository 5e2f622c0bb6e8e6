import { near, ok, same } from './expect.js';
import { boundsOf, isInside } from './measure.js';

const square = (from, to) => [
  [from, from],
  [to, from],
  [to, to],
  [from, to],
];
const BOWL = [
  [0, 0],
  [0, 40],
  [60, 40],
  [60, 0],
];

/** Path data as people type it, and the bounds of what it draws. */
const PATHS = [
  ['M10 10 L50 10 L50 30 Z', [10, 10, 50, 30]],
  ['m10 10 l40 0 l0 20 z', [10, 10, 50, 30]],
  ['M10 10 H50 V30 h-45 v-5', [5, 10, 50, 30]],
  ['M10,10 50,10 50,30', [10, 10, 50, 30]],
  ['m10 10 40 0 0 20', [10, 10, 50, 30]],
  ['M0 0 C0 40 60 40 60 0 S120 -40 120 0', [0, -30, 120, 30]],
  ['M10 0 c0 40 60 40 60 0 s60 -40 60 0', [10, -30, 130, 30]],
  ['M0 0 Q20 40 40 0 T80 0', [0, -20, 80, 20]],
  ['M10 0 q20 40 40 0 t40 0', [10, -20, 90, 20]],
  ['M0 20 A20 20 0 0 1 40 20', [0, 0, 40, 20]],
  ['M10 20 a20 10 0 1 0 40 0', [10, 20, 50, 30]],
  ['M0 20a20 20 0 0140 0z', [0, 0, 40, 20]],
  ['M0 0H10V10Zm20 20h10v10z', [0, 0, 30, 30]],
  ['M10 10H20V20ZL0 5 0 10', [0, 5, 20, 20]],
  ['M09 09 L050 09 L050 030Z', [9, 9, 50, 30]],
  ['M10,10,L50,10,L50,30,Z', [10, 10, 50, 30]],
  ['M1e1 1E1L5e+1 100e-1 .5e2 3.e1Z', [10, 10, 50, 30]],
  ['M.5.5L+40-20-10.5.5z', [-10.5, -20, 40, 0.5]],
  ['\n\tM 10 , 10\r\n  L 50 10\n  L 50 30 Z\n', [10, 10, 50, 30]],
];

export const SHAPES = {
  'polygon makes a closed shape from a ring, or from rings with a fill rule'(library) {
    const { polygon } = library;
    const plain = { kind: 'closed', lines: [[0, 0, 40, 0, 40, 40, 0, 40]], fillRule: 'nonzero' };
    same(polygon(square(0, 40)), plain, 'a square');
    const rings = [square(0, 40), square(10, 30)];
    ok(isInside(library, polygon(rings), 20, 20), 'by default a ring that winds alike is no hole');
    ok(isInside(library, polygon(rings, { fillRule: 'nonzero' }), 20, 20), 'nor is it by nonzero');
    const frame = polygon(rings, { fillRule: 'evenodd' });
    ok(isInside(library, frame, 5, 5) && !isInside(library, frame, 20, 20), 'by evenodd it is a hole');
  },

  'star takes its place, radii and points'({ star }) {
    const five = star({ x: 50, y: 60, radius: 40 });
    same([five.kind, five.lines[0].length], ['closed', 20], 'the kind and coordinates of a star');
    near(boundsOf(five), [11.96, 20, 88.04, 92.36], 0.01, 'its bounds');
    near([five.lines[0][3]], [five.lines[0][5]], 0.01, 'the height of both ends of an arm');
    const [line] = star({ x: 0, y: 0, radius: 40, innerRadius: 10, points: 4 }).lines;
    const radii = Array.from({ length: line.length / 2 }, (_, i) => Math.hypot(line[2 * i], line[2 * i + 1]));
    same(radii, [40, 10, 40, 10, 40, 10, 40, 10], 'the radii of four points');
  },

  'curve chains cubics, and takes a width and segments'({ curve }) {
    same(curve(BOWL), { kind: 'open', width: 2 }, 'a curve');
    near(boundsOf(curve([...BOWL, [60, -40], [120, -40], [120, 0]])), [0, -30, 120, 30], 0.5, 'the bounds of a chain');
    same(curve(BOWL, { width: 8, segments: 2 }), { width: 8, lines: [[0, 0, 30, 30, 60, 0]] }, 'two segments');
  },

  'path reads every command, however it is typed'({ path }) {
    for (const [data, bounds] of PATHS) near(boundsOf(path(data)), bounds, 0.5, `the bounds of ${data}`);
  },

  'path is filled by a rule, or stroked'(library) {
    const { path } = library;
    const data = 'M0 0H40V40H0Z M10 10H30V30H10Z';
    same(path(data), { kind: 'closed', fillRule: 'nonzero' }, 'a path');
    ok(!isInside(library, path(data, { fillRule: 'evenodd' }), 20, 20), 'evenodd leaves a hole');
    same(path(data, { width: 3 }), { kind: 'open', width: 3 }, 'a stroked path');
    same(path('M 0 0 Z').kind, 'closed', 'the kind of a path with no area');
  },

  'a shape is plain, frozen data, and toPath2D draws it'({ polygon, curve, star, path, toPath2D }) {
    for (const shape of [polygon(BOWL), curve(BOWL), star({ x: 0, y: 0, radius: 9 }), path('M0 0H9V9Z')]) {
      ok([shape, shape.lines, ...shape.lines].every(Object.isFrozen), 'a shape is frozen');
      const { kind, lines } = shape;
      for (const copy of [structuredClone(shape), JSON.parse(JSON.stringify(shape))]) {
        same(copy, { kind, lines }, 'a copy');
        ok(toPath2D(copy) instanceof Path2D, 'toPath2D makes a Path2D of a copy');
      }
    }
    const context = new OffscreenCanvas(1, 1).getContext('2d');
    const wire = toPath2D(curve(BOWL));
    ok(context.isPointInStroke(wire, 30, 30) && !context.isPointInStroke(wire, 30, 0), 'a curve is left open');
  },
};
