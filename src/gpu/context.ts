import type { Shaders } from '../base/hooks.ts';
import { outsideZones } from '../base/zone.ts';
import { type GL, isGone } from './objects.ts';
import { type HookReader, Hooks } from './programs/hooks.ts';
import type { Needs } from './programs/needs.ts';
import type { LinkWait } from './programs/programs.ts';
import { createRenderer, type Renderer } from './renderer.ts';
import { hasWebGL2Api, NO_WEBGL2 } from './support.ts';

export interface ContextEvents {
  /** There is a new renderer, with no flakes yet, or there is none. */
  onRenderer(): void;
  onShaderChange(): void;
  onError(error: Error): void;
}

const ATTRIBUTES: WebGLContextAttributes = { antialias: false, depth: false };

/** Keeps a renderer for as long as the canvas has a working context. */
export class GlContext {
  /** Whether there will never be one again. */
  failed = false;
  readonly hooks: Hooks;
  private renderer: Renderer | null = null;
  private readonly gl: GL | null;
  private readonly canvas: HTMLCanvasElement | OffscreenCanvas;
  private readonly events: ContextEvents;

  constructor(canvas: HTMLCanvasElement | OffscreenCanvas, events: ContextEvents) {
    this.canvas = canvas;
    this.events = events;
    this.hooks = new Hooks(events.onError);
    this.gl = hasWebGL2Api() ? (canvas.getContext('webgl2', ATTRIBUTES) as GL | null) : null;
    outsideZones(() => {
      canvas.addEventListener('webglcontextlost', this.onLost);
      canvas.addEventListener('webglcontextrestored', this.start);
    });
  }

  get isAlive(): boolean {
    return this.renderer !== null;
  }

  /** Whether the context is lost, even if the browser has yet to say so. */
  get isLost(): boolean {
    return !this.gl || isGone(this.gl);
  }

  /** Makes every GL object anew. */
  readonly start = (): void => {
    const { gl, events } = this;
    if (this.failed) return;
    if (!gl) {
      this.fail(new Error(NO_WEBGL2));
      return;
    }
    this.dropRenderer();
    if (!gl.isContextLost()) this.renderer = createRenderer(gl, this.hooks, events.onShaderChange);
    events.onRenderer();
  };

  /** Whether the air and the mist can be had. */
  hasHalfFloats(): boolean {
    return this.renderer?.hasHalfFloats() ?? false;
  }

  /** Whether the CPU stands in for a GPU. */
  isSoftware(): boolean {
    return this.renderer?.isSoftware() ?? false;
  }

  /** Starts compiling what is needed, with the caller's shaders. */
  want(needs: Needs, shaders: Shaders, reader?: HookReader): void {
    this.hooks.ask(shaders, reader);
    this.renderer?.programs.want(needs);
  }

  /** The renderer, if it can draw now. */
  ready(wait: LinkWait): Renderer | null {
    try {
      return this.renderer?.programs.ready(wait) ? this.renderer : null;
    } catch (error) {
      if (!this.isLost) this.fail(error as Error);
      return null;
    }
  }

  fail(error: Error): void {
    this.dispose();
    this.events.onRenderer();
    this.events.onError(error);
  }

  dispose(): void {
    this.failed = true;
    this.canvas.removeEventListener('webglcontextlost', this.onLost);
    this.canvas.removeEventListener('webglcontextrestored', this.start);
    this.dropRenderer();
  }

  private readonly onLost = (event: Event): void => {
    // Without this the browser never restores the context.
    event.preventDefault();
    this.dropRenderer();
    this.events.onRenderer();
  };

  private dropRenderer(): void {
    this.renderer?.dispose();
    this.renderer = null;
  }
}
