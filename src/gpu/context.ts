import { type GL, isGone } from './objects.ts';
import { Renderer } from './renderer.ts';
import type { Uniforms } from './uniforms.ts';

export interface ContextListener {
  /** There is a new renderer, with no flakes yet, or there is none. */
  onRenderer(): void;
  invalidate(): void;
  report(error: Error): void;
}

const ATTRIBUTES: WebGLContextAttributes = { antialias: false, depth: false };

/** Keeps a renderer for as long as the canvas has a working context. */
export class Context {
  /** Whether there will never be one again. */
  failed = false;
  private renderer: Renderer | null = null;
  private readonly gl: GL | null;
  private readonly canvas: HTMLCanvasElement | OffscreenCanvas;
  private readonly uniforms: Uniforms;
  private readonly listener: ContextListener;

  constructor(canvas: HTMLCanvasElement | OffscreenCanvas, uniforms: Uniforms, listener: ContextListener) {
    this.canvas = canvas;
    this.uniforms = uniforms;
    this.listener = listener;
    this.gl = canvas.getContext('webgl2', ATTRIBUTES) as GL | null;
    canvas.addEventListener('webglcontextlost', this);
    canvas.addEventListener('webglcontextrestored', this);
  }

  get isAlive(): boolean {
    return this.renderer !== null;
  }

  /** Makes every GL object anew. */
  start(): void {
    const { gl, listener } = this;
    if (this.failed) return;
    if (!gl) {
      this.fail(new Error('snowsettle: WebGL2 is not available on this canvas, so there will be no snow'));
      return;
    }
    this.renderer?.dispose();
    this.renderer = gl.isContextLost() ? null : new Renderer(gl, this.uniforms, () => listener.invalidate());
    listener.onRenderer();
  }

  /** The renderer, if it can draw now. Without `wait`, shaders that are still compiling count as no. */
  ready(wait: boolean): Renderer | null {
    try {
      return this.renderer?.programs.ready(wait) ? this.renderer : null;
    } catch (error) {
      if (!isGone(this.gl as GL)) this.fail(error as Error);
      return null;
    }
  }

  fail(error: Error): void {
    this.dispose();
    this.listener.onRenderer();
    this.listener.report(error);
  }

  handleEvent(event: Event): void {
    // Without this the browser never restores the context.
    event.preventDefault();
    this.renderer?.dispose();
    this.renderer = null;
    if (event.type === 'webglcontextrestored') this.start();
    else this.listener.onRenderer();
  }

  dispose(): void {
    this.failed = true;
    this.canvas.removeEventListener('webglcontextlost', this);
    this.canvas.removeEventListener('webglcontextrestored', this);
    this.renderer?.dispose();
    this.renderer = null;
  }
}
