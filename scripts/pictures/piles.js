import { createSnow, path, star, toPath2D } from '../../src/index.ts';

const FIGURES = [
  [star({ x: 380, y: 262, radius: 62 }), '#f2b632'],
  [path('M470 330v-52l48-36 48 36v52z M540 290v-50h16v50z'), '#c9364a'],
  [path('M322 352c70 62 186 62 256 4', { width: 7 }), '#279463'],
];

/** The same shapes under the default snow, after `seconds`. */
window.addPanel = async ({ seconds, caption }) => {
  const [panel, art, canvas, label] = ['div', 'canvas', 'canvas', 'p'].map((tag) => document.createElement(tag));
  label.textContent = caption;
  panel.append(art, canvas, label);
  document.body.append(panel);

  const snow = createSnow({ canvas, seed: 3, autoplay: false });
  const context = Object.assign(art, { width: 1800, height: 1440 }).getContext('2d');
  context.scale(2, 2);
  context.lineCap = 'round';
  for (const [shape, color] of FIGURES) {
    snow.add(shape);
    Object.assign(context, { fillStyle: color, strokeStyle: color, lineWidth: shape.width });
    context[shape.kind === 'open' ? 'stroke' : 'fill'](toPath2D(shape));
  }
  await snow.advance(seconds);
};
