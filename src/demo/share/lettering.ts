import type { SurfaceOptions } from '../../index.ts';
import { fontOf, GILT, SIDE } from '../art/lettering.ts';
import { type Box, inset } from '../fit.ts';
import { literal, type Sketch } from './code.ts';

/** Gilt words for copied code, in the lines and the type that they have on the stage. */
export function sketchLettering(
  lines: readonly { text: string; y: number }[],
  size: number,
  box: Box,
  options: SurfaceOptions,
): Sketch {
  const { width, height } = inset(box, -0.06 * box.width, -size / 4);
  const [across, down] = [Math.ceil(width), Math.ceil(height)];
  const placed = lines.map(({ text, y }) => ({ text, y: Math.round(y - box.y + size / 4) }));
  const setup = `const size = ${size};
const lines = [
${placed.map((line) => `  ${literal(line)},\n`).join('')}];

function letter(context, { text, y }) {
  context.font = ${literal(fontOf(size))};
  context.textAlign = 'center';
  context.fillStyle = '${SIDE}';
  for (let depth = size * 0.035; depth > 0; depth -= 0.75) context.fillText(text, (frame.width + depth) / 2, y + depth);
  const gilt = context.createLinearGradient(0, y - size * 0.75, 0, y + size * 0.2);
  for (const stop of ${literal(GILT)}) gilt.addColorStop(...stop);
  context.fillStyle = gilt;
  context.fillText(text, frame.width / 2, y);
}

// Each line is a surface of its own, so that none shelters the next.
function stencil(line) {
  const canvas = Object.assign(document.createElement('canvas'), { width: frame.width, height: frame.height });
  letter(canvas.getContext('2d'), line);
  return canvas;
}
`;
  return {
    frame: { x: 0, y: 0, width: across, height: down },
    setup: [setup],
    figures: placed.map((_, row) => ({
      code: `await silhouette(stencil(lines[${row}]), frame)`,
      ...(options.maxDepth && { options }),
    })),
    paint: 'for (const line of lines) letter(context, line);',
    leftOut: 'the landscape',
  };
}
