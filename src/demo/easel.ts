import { contextOf } from './art/brush.ts';
import { byId } from './dom.ts';
import type { Act, Viewport } from './scene.ts';

/** Beyond this many pixels the art costs more to composite than its sharpness is worth. */
const MOST_PIXELS = 9e6;

function measure(): Viewport {
  const { clientWidth: width, clientHeight: height, offsetLeft: left } = byId('stage');
  const top = byId('header').offsetHeight;
  const tools = byId('tools');
  const controls = byId('controls');
  // The controls are a column at the right or, on a phone, a sheet at the bottom.
  const isOpen = !controls.hidden && !document.body.classList.contains('bare');
  const right = isOpen && controls.offsetLeft > left ? controls.offsetLeft - left : width;
  const sheet = isOpen && controls.offsetLeft === 0 ? controls.offsetTop : height;
  const bottom = Math.min(tools.childElementCount ? tools.offsetTop : height, sheet);
  const pixelRatio = Math.min(devicePixelRatio, 2, Math.sqrt(MOST_PIXELS / (width * height)));
  return { width, height, pixelRatio, area: { x: 0, y: top, width: right, height: Math.max(bottom - top, 1) } };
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
    this.observer.observe(byId('stage'));
    this.observer.observe(byId('tools'));
  }

  layOut(): void {
    this.view = measure();
    const { width, height, pixelRatio, area } = this.view;
    byId('prompts').style.setProperty('--floor', `${height - area.y - area.height}px`);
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

  /** Lays out again if the window, its pixel ratio or the room that the tools take has changed. */
  checkView(): void {
    if (JSON.stringify(measure()) !== JSON.stringify(this.view)) this.layOut();
  }

  dispose(): void {
    this.act = null;
    this.observer.disconnect();
    cancelAnimationFrame(this.pendingFrame);
  }
}
