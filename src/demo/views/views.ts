import { engineOf } from '../../core/snow.ts';
import type { Snow } from '../../index.ts';
import { causeOf } from '../cause.ts';
import type { Easel } from '../easel.ts';
import { say } from '../notice.ts';
import { LedgeView } from './ledges.ts';
import { StillView } from './still.ts';
import { WindView } from './wind.ts';

export type Engine = ReturnType<typeof engineOf>;

/** A layer over the snow that shows something of the engine's inside. */
export interface Overlay {
  draw(width: number, height: number): void;
  dispose(): void;
}

/** The switches for shader work, and the stand-in for an engine that cannot run. */
export class Views {
  private readonly engine: Engine;
  private readonly easel: Easel;
  private readonly overlays = new Map<'wind' | 'ledges', Overlay>();
  private still: Overlay | null = null;

  constructor(snow: Snow, easel: Easel) {
    this.engine = engineOf(snow);
    this.easel = easel;
    this.engine.beforeDraw = () => {
      if (this.overlays.size === 0) return;
      for (const overlay of this.overlays.values()) overlay.draw(easel.view.width, easel.view.height);
    };
  }

  get wind(): boolean {
    return this.overlays.has('wind');
  }

  set wind(on: boolean) {
    this.toggle('wind', on, WindView);
  }

  get ledges(): boolean {
    return this.overlays.has('ledges');
  }

  set ledges(on: boolean) {
    this.toggle('ledges', on, LedgeView);
  }

  get unlit(): boolean {
    return this.engine.uniforms.u_unlit === 1;
  }

  set unlit(on: boolean) {
    this.engine.uniforms.u_unlit = Number(on);
    this.engine.invalidate();
  }

  tick(): void {
    if (!this.engine.context.failed) return;
    this.still ??= new StillView(this.engine);
    this.still.draw(this.easel.view.width, this.easel.view.height);
  }

  dispose(): void {
    for (const overlay of this.overlays.values()) overlay.dispose();
    this.overlays.clear();
    this.still?.dispose();
  }

  private toggle(name: 'wind' | 'ledges', on: boolean, View: new (engine: Engine) => Overlay): void {
    this.overlays.get(name)?.dispose();
    this.overlays.delete(name);
    try {
      if (on) this.overlays.set(name, new View(this.engine));
    } catch (error) {
      say(`That view is not available: ${causeOf(error)}`);
    }
    this.engine.invalidate();
  }
}
