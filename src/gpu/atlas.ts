import type { Box } from '../geometry/shape.ts';
import type { View } from '../settle/scenery.ts';
import { clearCanvas } from './canvas.ts';
import type { GL } from './objects.ts';

/** A part of a picture: where it is in a bitmap, and where it belongs in the picture. All are in device pixels. */
export interface Piece {
  /** Null if the context is lost meanwhile. */
  readonly bitmap: Promise<ImageBitmap | null>;
  readonly from: Box;
  readonly x: number;
  readonly y: number;
}

/**
 * Borrows the canvas to draw pictures side by side, and takes them off it as one bitmap. Copying each from the canvas
 * would cost Firefox a read of the whole canvas every time.
 */
export class Atlas {
  private readonly gl: GL;
  /** The next free place, the bottom of its row and the width in use. */
  private x = 0;
  private y = 0;
  private bottom = 0;
  private right = 0;
  private bitmap?: Promise<ImageBitmap | null>;
  private resolve: (bitmap: Promise<ImageBitmap | null>) => void = () => {};

  constructor(gl: GL) {
    this.gl = gl;
  }

  /** Pictures a box of the world. `draw` is given a view for each piece: one, unless the box is larger than the canvas. */
  add(box: Box, ratio: number, draw: (view: View) => void): Piece[] {
    const { gl } = this;
    const { drawingBufferWidth: columns, drawingBufferHeight: rows } = gl;
    const [width, height] = [Math.round(box.width * ratio), Math.round(box.height * ratio)];
    const pieces: Piece[] = [];
    // A lost context has no pixels.
    for (let y = 0; y < height && rows > 0; y += rows) {
      for (let x = 0; x < width; x += columns) {
        const from = this.allocate(Math.min(columns, width - x), Math.min(rows, height - y));
        const corner = { x: box.x + (x - from.x) / ratio, y: box.y + (y - from.y) / ratio };
        gl.enable(gl.SCISSOR_TEST);
        gl.scissor(from.x, rows - from.y - from.height, from.width, from.height);
        draw({ ...corner, width: columns / ratio, height: rows / ratio });
        gl.disable(gl.SCISSOR_TEST);
        pieces.push({ bitmap: this.bitmap as Promise<ImageBitmap | null>, from, x, y });
      }
    }
    return pieces;
  }

  /** Copies what has been drawn, which leaves the canvas free. */
  flush(): void {
    if (this.bitmap) this.resolve(createImageBitmap(this.gl.canvas, 0, 0, this.right, this.bottom).catch(() => null));
    this.bitmap = undefined;
    this.x = this.y = this.bottom = this.right = 0;
  }

  private allocate(width: number, height: number): Box {
    const { gl } = this;
    if (this.x + width > gl.drawingBufferWidth) [this.x, this.y] = [0, this.bottom];
    if (this.y + height > gl.drawingBufferHeight) this.flush();
    this.bitmap ??= new Promise((resolve) => {
      this.resolve = resolve;
      clearCanvas(gl);
    });
    const box = { x: this.x, y: this.y, width, height };
    this.x += width;
    this.right = Math.max(this.right, this.x);
    this.bottom = Math.max(this.bottom, this.y + height);
    return box;
  }
}
