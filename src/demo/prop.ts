import type { Matrix } from '../index.ts';
import { type Context, contextOf } from './art/brush.ts';
import type { Box } from './fit.ts';

/** Moving art on a small canvas of its own. The compositor moves it, so nothing is painted again. */
export class Prop {
  private readonly canvas = document.createElement('canvas');
  private readonly box: Box;

  constructor(parent: HTMLElement, box: Box) {
    this.box = box;
    this.canvas.style.width = `${box.width}px`;
    this.canvas.style.height = `${box.height}px`;
    parent.append(this.canvas);
  }

  /** A blank context in the prop's own coordinates, with `density` pixels to a unit. */
  begin(density: number): Context {
    const { x, y, width, height } = this.box;
    this.canvas.width = Math.ceil(width * density);
    this.canvas.height = Math.ceil(height * density);
    const context = contextOf(this.canvas);
    context.scale(this.canvas.width / width, this.canvas.height / height);
    context.translate(-x, -y);
    return context;
  }

  setTransform(matrix: Matrix): void {
    this.canvas.style.transform = `matrix(${matrix.join()}) translate(${this.box.x}px, ${this.box.y}px)`;
  }
}
