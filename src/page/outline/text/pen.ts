import { detach } from '../../../base/native.ts';
import { isFirefox } from '../../dom/browser.ts';
import type { Scheduler } from '../../dom/scheduler.ts';
import { cssOf, type Lettering, sizeOf } from './lettering.ts';
import { rectsOf } from './local-space.ts';
import { layOutUnseen, scratchRootOf, styled } from './scratch-root.ts';

const STRETCHES: Record<string, CanvasFontStretch> = {
  '50%': 'ultra-condensed',
  '62.5%': 'extra-condensed',
  '75%': 'condensed',
  '87.5%': 'semi-condensed',
  '112.5%': 'semi-expanded',
  '125%': 'expanded',
  '150%': 'extra-expanded',
  '200%': 'ultra-expanded',
};

const RIGHT_TO_LEFT_MARK = '\u200f';
const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/;

/** Measures and draws text in one lettering, on an unseen canvas that has that lettering as its own style. */
export class Pen {
  readonly lettering: Lettering;
  readonly key: string;
  readonly size: number;
  readonly ascent: number;
  readonly descent: number;
  /** The letter spacing that the page adds and this browser's canvas cannot. */
  readonly lostSpacing: number;
  private readonly scheduler: Scheduler;
  private readonly rises = new Map<number, number | undefined>();
  private ruler: CanvasRenderingContext2D;

  constructor(scheduler: Scheduler, lettering: Lettering, key: string) {
    this.scheduler = scheduler;
    this.lettering = lettering;
    this.key = key;
    this.size = sizeOf(lettering);
    this.ruler = this.open(1, 1);
    const { fontBoundingBoxAscent, fontBoundingBoxDescent } = this.ruler.measureText('x');
    this.ascent = fontBoundingBoxAscent;
    this.descent = fontBoundingBoxDescent;
    this.lostSpacing = 'letterSpacing' in CanvasRenderingContext2D.prototype ? 0 : this.spacing;
  }

  /** A stretch of text in one box runs one way. Only digits and punctuation leave that to the style. */
  directionOf(text: string): CanvasDirection {
    if (!/\p{L}/u.test(text)) return this.lettering.type.direction as CanvasDirection;
    return RIGHT_TO_LEFT.test(text) ? 'rtl' : 'ltr';
  }

  measure(text: string): TextMetrics {
    if (!this.ruler.canvas.isConnected) this.ruler = this.open(1, 1);
    return this.ruler.measureText(this.direct(this.ruler, text));
  }

  /** Turns a context the way that `text` runs, and returns what to give it. */
  direct(context: CanvasRenderingContext2D, text: string): string {
    context.direction = this.directionOf(text);
    // Firefox mirrors brackets only in a text that has something of that direction in it.
    return context.direction === 'rtl' && !RIGHT_TO_LEFT.test(text) ? `${RIGHT_TO_LEFT_MARK}${text}` : text;
  }

  /** How far the baseline is below the middle of a text's box of this height. Undefined if no such box is in this font. */
  riseIn(height: number, text: string): number | undefined {
    const { ascent, descent, size, rises } = this;
    const key = Math.round(height);
    if (!rises.has(key)) rises.set(key, this.measureRise(height, text));
    const isLikely = Math.abs(height - ascent - descent) < Math.max(0.3 * size, 2.5);
    return rises.get(key) ?? (isLikely ? (ascent - descent) / 2 : undefined);
  }

  /** Lends `draw` a context with this pen's font and the target's transform, and copies what it draws to the target. */
  drawOn(target: CanvasRenderingContext2D, draw: (context: CanvasRenderingContext2D) => void): void {
    const context = this.open(target.canvas.width, target.canvas.height);
    context.setTransform(target.getTransform());
    draw(context);
    target.save();
    target.resetTransform();
    target.drawImage(context.canvas, 0, 0);
    target.restore();
    detach(context.canvas);
  }

  putAway(): void {
    detach(this.ruler.canvas);
  }

  private get spacing(): number {
    const spacing = this.lettering.type['letter-spacing'];
    return (parseFloat(spacing) || 0) * (spacing.endsWith('%') ? this.size / 100 : 1);
  }

  /** A canvas rounds a font's ascent in its own way, and says nothing of the fallback fonts that Firefox makes room for. */
  private measureRise(height: number, text: string): number | undefined {
    const sample = new Text(text);
    const baseline = styled('span', 'display:inline-block;width:1px');
    const line = styled('div', cssOf(this.lettering.type), sample, baseline);
    line.lang = this.lettering.lang;
    return layOutUnseen(this.scheduler, line, () => {
      const [rect] = rectsOf(sample);
      if (!rect || Math.abs(rect.height - height) > 2) return undefined;
      return baseline.getBoundingClientRect().bottom - rect.y - rect.height / 2;
    });
  }

  private open(width: number, height: number): CanvasRenderingContext2D {
    const { type, lang, stroke } = this.lettering;
    const canvas = styled('canvas', `${cssOf(type)}letter-spacing:0;display:none`);
    scratchRootOf(this.scheduler).append(Object.assign(canvas, { width, height, lang }));
    const context = canvas.getContext('2d', { willReadFrequently: true }) as CanvasRenderingContext2D;
    const caps = type['font-variant-caps'];
    const stretch = STRETCHES[type['font-stretch']] ?? 'normal';
    const variant = /small|petite/.test(caps) ? 'small-caps' : 'normal';
    return Object.assign(context, {
      ...(lang && { lang }),
      font: `${type['font-style']} ${variant} ${type['font-weight']} ${stretch} ${this.size}px ${type['font-family']}`,
      fontStretch: stretch,
      fontVariantCaps: caps,
      fontKerning: type['font-kerning'],
      letterSpacing: `${this.spacing}px`,
      textAlign: 'left',
      lineWidth: stroke,
      // Firefox rounds the corners of a text's stroke, and no property tells of that.
      lineJoin: isFirefox() ? 'round' : 'miter',
      miterLimit: 4,
    });
  }
}
