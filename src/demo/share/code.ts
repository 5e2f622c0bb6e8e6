import { LIMITS } from '../../base/limits.ts';
import { isPicture } from '../../base/sprite.ts';
import type { GatherOptions, Light, Settings, Shape, SurfaceOptions } from '../../index.ts';
import type { Box } from '../fit.ts';
import { type DemoSettings, SPRITES } from '../settings.ts';

/** A scene boiled down to its shapes. */
export interface Sketch {
  /** The part of the plane to fit to the window. */
  frame: Box;
  /** Statements that the figures depend on. */
  setup?: string[];
  /** `code` is an expression that gives a shape. */
  figures: { code: string; color?: string; options?: SurfaceOptions }[];
  /** A statement that paints the figures on `context`. Without it, each is in its flat colour. */
  paint?: string;
  /** What the visitor sees and the code does not give. */
  leftOut: string;
  /** In the same plane. */
  lamps?: Light[];
  /** An expression that gives the shape into which the flakes gather, in the same plane. */
  gathering?: { code: string; options: GatherOptions };
  hooks?: Pick<Settings, 'shaders' | 'uniforms'>;
}

/** A value as JavaScript. Strings are escaped so that they stay strings, also inside a script element. */
export function literal(value: unknown): string {
  if (typeof value === 'number') return `${Number(value.toPrecision(8))}`;
  if (Array.isArray(value)) return `[${value.map(literal).join(', ')}]`;
  if (typeof value === 'object' && value !== null) {
    const fields = Object.entries(value).map(([key, field]) => `${key}: ${literal(field)}`);
    return `{ ${fields.join(', ')} }`;
  }
  const unicode = (character: string) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return JSON.stringify(value).replace(/[<\u2028\u2029\u202a-\u202e\u2066-\u2069]/g, unicode);
}

export const call = (name: string, ...values: unknown[]) => `${name}(${values.map(literal).join(', ')})`;

/** A call of `path` that gives a filled shape again. */
export function pathCall(shape: Shape & { kind: 'closed' }): string {
  const rings = shape.lines.map((line) => `M${line.map((value) => Number(value.toFixed(1))).join(' ')}Z`);
  return call('path', rings.join(''), { fillRule: shape.fillRule });
}

const spriteCode = (
  data: string,
) => `const sprite = Object.assign(document.createElement('canvas'), { width: 64, height: 64 });
const spriteContext = sprite.getContext('2d');
spriteContext.fillStyle = 'white';
spriteContext.fill(new Path2D('${data}'));
`;

/** Each hook is a template, so that its lines stay lines. Nothing in it can end that, or a script element. */
function shadersCode(shaders: Settings['shaders']): string {
  const escaped = (text: string) => text.replace(/[\\`$]/g, '\\$&').replace(/<(?=[!/])/g, '\\x3c');
  const hooks = Object.entries(shaders).map(([hook, text]) => `    ${hook}: \`\\\n${escaped(text)}\`,\n`);
  return `shaders: {\n${hooks.join('')}  }`;
}

/** A picture is an image with its address in it. */
function uniformsCode(uniforms: Settings['uniforms']): string {
  const code = (value: unknown) =>
    isPicture(value)
      ? `Object.assign(new Image(), ${literal({ src: (value as HTMLImageElement).src })})`
      : literal(value);
  const fields = Object.entries(uniforms).map(([name, value]) => `${name}: ${code(value)}`);
  return `uniforms: { ${fields.join(', ')} }`;
}

/** The scene's lamps are fitted with its figures. The visitor's own lights stay where they are. */
function lampCode(lamps: Light[], own: readonly Light[]): string {
  const lines = (lights: readonly Light[]) => lights.map((light) => `    ${literal(light)},\n`).join('');
  return `  const lamps = [
${lines(lamps.slice(0, LIMITS.lights - own.length))}  ].map((lamp) => ({ ...lamp, x: x + scale * lamp.x, y: y + scale * lamp.y, radius: scale * lamp.radius }));
  snow.set({ lights: ${own.length > 0 ? `[\n${lines(own)}    ...lamps,\n  ]` : 'lamps'} });
`;
}

function gatherCode({ code, options }: NonNullable<Sketch['gathering']>): string {
  return `  const motif = ${code};
  const lines = motif.lines.map((line) => line.map((value, i) => scale * value + (i % 2 ? y : x)));
  snow.gather({ ...motif, lines }, ${literal(options)});
  window.onclick = ({ clientX, clientY }) => snow.burst({ x: clientX, y: clientY });
`;
}

function figureCode({ code, ...rest }: Sketch['figures'][number]): string {
  const fields = Object.entries(rest).map(([name, value]) => `${name}: ${literal(value)}, `);
  return `  { ${fields.join('')}shape: ${code} },\n`;
}

const FLAT_PAINT = `context.lineCap = context.lineJoin = 'round';
  for (const { color, shape } of figures) {
    context.fillStyle = context.strokeStyle = color;
    context.lineWidth = shape.width;
    if (shape.kind === 'open') context.stroke(toPath2D(shape));
    else context.fill(toPath2D(shape), shape.fillRule);
  }`;

/** A module that needs nothing of its page. `settings` are those that differ from the library's defaults. */
export function writeCode(
  { frame, setup = [], figures, paint, leftOut, lamps = [], gathering, hooks }: Sketch,
  settings: Partial<DemoSettings>,
  seed: number,
): string {
  const uses = (name: string) =>
    [...figures, ...(gathering ? [gathering] : [])].some(({ code }) =>
      code.replace('await ', '').startsWith(`${name}(`),
    );
  const imports = ['createSnow', ...['curve', 'path', 'polygon', 'star'].filter(uses), ...(paint ? [] : ['toPath2D'])];
  const { sprites, ...plain } = settings;
  const sprite = sprites ? SPRITES[sprites] : [];
  const options = Object.entries({ seed, ...plain }).map(([name, value]) => `${name}: ${literal(value)}`);
  if (hooks) options.push(shadersCode(hooks.shaders), uniformsCode(hooks.uniforms));
  const isDrawn = typeof sprite === 'string';
  if (sprite.length > 0) options.push(`sprites: ${isDrawn ? '[sprite]' : literal(sprite)}`);
  const preparation = [...(isDrawn ? [spriteCode(sprite)] : []), ...setup];
  const lighting = lamps.length > 0 ? lampCode(lamps, settings.lights ?? []) : '';

  return `// The snow is as in the demo. Left out: ${leftOut}.
import { ${imports.join(', ')} } from 'snowsettle';
${uses('silhouette') ? "import { silhouette } from 'snowsettle/page';\n" : ''}
function addLayer(background) {
  const canvas = document.body.appendChild(document.createElement('canvas'));
  Object.assign(canvas.style, { position: 'fixed', inset: 0, width: '100%', height: '100%', background });
  return canvas;
}

${preparation.map((statement) => `${statement}\n`).join('')}const art = addLayer('linear-gradient(#050a22, #1b3774)');
const snow = createSnow({
  canvas: addLayer('none'),
${options.map((option) => `  ${option},\n`).join('')}});

const frame = ${literal(frame)};
const figures = [
${figures.map(figureCode).join('')}].map((figure) => ({ ...figure, surface: snow.add(figure.shape, figure.options) }));

// Fit the frame to the window, move the surfaces there, and paint what the snow lands on.
new ResizeObserver(() => {
  const { clientWidth: width, clientHeight: height } = art;
  const scale = Math.min(width / frame.width, height / frame.height) || 1;
  const x = width / 2 - scale * (frame.x + frame.width / 2);
  const y = height / 2 - scale * (frame.y + frame.height / 2);
  art.width = width * devicePixelRatio;
  art.height = height * devicePixelRatio;
  const context = art.getContext('2d');
  context.scale(devicePixelRatio, devicePixelRatio);
  context.transform(scale, 0, 0, scale, x, y);
  for (const { surface } of figures) surface.setTransform([scale, 0, 0, scale, x, y]);
  ${paint ?? FLAT_PAINT}
${lighting}${gathering ? gatherCode(gathering) : ''}}).observe(art);
`;
}
