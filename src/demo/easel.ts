import { clamp } from '../base/numbers.ts';
import { contextOf } from './art/brush.ts';
import { byId } from './dom.ts';
import type { Act, Viewport } from './scene.ts';

/** Beyond this many pixels the art costs more to composite than its sharpness is worth. */
const MOST_PIXELS = 9e6;
/** A scene shrinks for a notice to no less than this share of its height, or it would lose its snow. */
const LEAST_SHARE = 0.5;

/** The tallest that a scene which starts at `top` can be, and still have its words above a notice or a question. */
function heightOverPrompts(top: number): number {
  const prompts = byId('prompts');
  const share = Number(getComputedStyle(prompts).getPropertyValue('--worded-share'));
  return prompts.offsetHeight && share ? Math.floor((prompts.offsetTop - top) / share) : Infinity;
}

function measure(): Viewport {
  const { clientWidth: width, clientHeight: height } = byId('stage');
  const top = byId('header').offsetHeight;
  // The style sheet sizes the room to what the controls leave of the stage, and stands the tools on its floor.
  const [room, tools] = [byId('room'), byId('tools')];
  const bottom = tools.childElementCount ? tools.offsetTop : room.offsetHeight;
  const free = Math.max(bottom - top, 1);
  const area = {
    x: 0,
    y: top,
    width: room.offsetWidth,
    height: clamp(heightOverPrompts(top), LEAST_SHARE * free, free),
  };
  return { width, height, pixelRatio: Math.min(devicePixelRatio, 2, Math.sqrt(MOST_PIXELS / (width * height))), area };
}

/** Keeps a scene's art on one opaque canvas under the snow, and paints it only when it has changed. */
export class Easel {
  view = measure();
  private readonly canvas = byId<HTMLCanvasElement>('art');
  /** What `layOut` painted, so that `paint` can start from it again. */
  private readonly backdrop = document.createElement('canvas');
  private readonly observer = new ResizeObserver(() => this.checkView());
  private act: Act | null = null;
  private pendingFrame = 0;

  show(act: Act): void {
    this.act = act;
    this.layOut();
    for (const id of ['stage', 'tools', 'prompts']) this.observer.observe(byId(id));
  }

  layOut(): void {
    this.view = measure();
    const { width, height, pixelRatio, area } = this.view;
    const { style } = document.body;
    style.setProperty('--area-width', `${area.width}px`);
    style.setProperty('--area-height', `${area.height}px`);
    for (const canvas of [this.backdrop, this.canvas]) {
      canvas.width = Math.max(Math.round(width * pixelRatio), 1);
      canvas.height = Math.max(Math.round(height * pixelRatio), 1);
    }
    const context = contextOf(this.backdrop, false);
    context.scale(this.canvas.width / width, this.canvas.height / height);
    if (width && height) this.act?.layOut(context, this.view);
    this.paint();
  }

  repaint(): void {
    if (this.act) this.pendingFrame ||= requestAnimationFrame(() => this.paint());
  }

  paint(): void {
    cancelAnimationFrame(this.pendingFrame);
    this.pendingFrame = 0;
    const context = contextOf(this.canvas, false);
    context.drawImage(this.backdrop, 0, 0);
    context.save();
    context.scale(this.canvas.width / this.view.width, this.canvas.height / this.view.height);
    this.act?.paint?.(context, this.view);
    context.restore();
  }

  /** Lays out again if the window, its pixel ratio or the room that the tools and the prompts take has changed. */
  checkView(): void {
    if (this.act && JSON.stringify(measure()) !== JSON.stringify(this.view)) this.layOut();
  }

  /** Lays the scene out as if the controls were closed, for as long as it takes to record it. */
  async whole<Result>(save: () => Promise<Result>): Promise<Result> {
    document.body.classList.add('whole');
    this.checkView();
    try {
      return await save();
    } finally {
      document.body.classList.remove('whole');
      this.checkView();
    }
  }

  dispose(): void {
    this.act = null;
    this.observer.disconnect();
    cancelAnimationFrame(this.pendingFrame);
  }
}
