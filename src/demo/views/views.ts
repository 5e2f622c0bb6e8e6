import { type Inspector, inspect } from '../../core/inspect.ts';
import type { Snow } from '../../index.ts';
import { causeOf } from '../cause.ts';
import type { Easel } from '../easel.ts';
import { say } from '../notice.ts';
import type { StageLayer } from './layer.ts';
import { LedgeLayer } from './ledges.ts';
import { StillLayer } from './still.ts';
import { WindLayer } from './wind.ts';

/** The switches for shader work, and the stand-in for an engine that cannot run. */
export class Views {
  private readonly inspector: Inspector;
  private readonly snow: Snow;
  private readonly easel: Easel;
  private readonly layers = new Map<'wind' | 'ledges', StageLayer>();
  private still: StageLayer | null = null;
  private isUnlit = false;
  private showsAir = false;

  constructor(snow: Snow, easel: Easel) {
    this.inspector = inspect(snow);
    this.snow = snow;
    this.easel = easel;
    this.inspector.onDraw(() => this.drawLayers());
  }

  get wind(): boolean {
    return this.layers.has('wind');
  }

  set wind(on: boolean) {
    this.toggle('wind', on, WindLayer);
  }

  get ledges(): boolean {
    return this.layers.has('ledges');
  }

  set ledges(on: boolean) {
    this.toggle('ledges', on, LedgeLayer);
  }

  get unlit(): boolean {
    return this.isUnlit;
  }

  set unlit(on: boolean) {
    this.isUnlit = on;
    this.inspector.highlight({ unlit: on });
  }

  get air(): boolean {
    return this.showsAir;
  }

  set air(on: boolean) {
    this.showsAir = on;
    this.inspector.highlight({ air: on });
    if (on && !this.snow.settings.turbulence) say('The air is simulated once Turbulence, under Motion, is above 0.');
  }

  tick(): void {
    if (!this.inspector.failed) return;
    this.still ??= new StillLayer(this.inspector);
    this.still.draw(this.easel.view.width, this.easel.view.height);
  }

  dispose(): void {
    for (const layer of this.layers.values()) layer.dispose();
    this.layers.clear();
    this.still?.dispose();
  }

  private toggle(name: 'wind' | 'ledges', on: boolean, Layer: new (inspector: Inspector) => StageLayer): void {
    this.layers.get(name)?.dispose();
    this.layers.delete(name);
    try {
      if (on) this.layers.set(name, new Layer(this.inspector));
    } catch (error) {
      say(`That view is not available: ${causeOf(error)}`);
    }
    this.drawLayers();
  }

  private drawLayers(): void {
    const { width, height } = this.easel.view;
    for (const layer of this.layers.values()) layer.draw(width, height);
  }
}
