import { type Inspector, inspect } from '../../core/inspect.ts';
import type { Snow } from '../../index.ts';
import { causeOf } from '../cause.ts';
import type { Easel } from '../easel.ts';
import { say } from '../notice.ts';
import type { StageLayer } from './layer.ts';
import { LedgeLayer } from './ledges.ts';
import { StillLayer } from './still.ts';
import { WindLayer } from './wind.ts';

/** The switches for shader work. They outlive each scene. */
const chosen = { wind: false, air: false, ledges: false, unlit: false };
export type ViewName = keyof typeof chosen;

const LAYERS = { wind: WindLayer, ledges: LedgeLayer };

/** The views for shader work, and the stand-in for an engine that cannot run. */
export class Views {
  private readonly inspector: Inspector;
  private readonly snow: Snow;
  private readonly easel: Easel;
  private readonly layers = new Map<ViewName, StageLayer>();
  private still: StageLayer | null = null;

  constructor(snow: Snow, easel: Easel) {
    this.inspector = inspect(snow);
    this.snow = snow;
    this.easel = easel;
    this.inspector.onDraw(() => this.drawLayers());
    for (const name of Object.keys(chosen) as ViewName[]) if (chosen[name]) this.apply(name);
  }

  isOn(name: ViewName): boolean {
    return chosen[name];
  }

  turn(name: ViewName, on: boolean): void {
    chosen[name] = on;
    this.apply(name);
    if (name === 'air' && on && !this.snow.settings.turbulence)
      say('The air is simulated once Turbulence, under Motion, is above 0.');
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

  private apply(name: ViewName): void {
    if (name === 'wind' || name === 'ledges') this.toggleLayer(name);
    else this.inspector.highlight({ [name]: chosen[name] });
  }

  private toggleLayer(name: keyof typeof LAYERS): void {
    this.layers.get(name)?.dispose();
    this.layers.delete(name);
    try {
      if (chosen[name]) this.layers.set(name, new LAYERS[name](this.inspector));
    } catch (error) {
      chosen[name] = false;
      say(`That view is not available: ${causeOf(error)}`);
    }
    this.drawLayers();
  }

  private drawLayers(): void {
    const { width, height } = this.easel.view;
    for (const layer of this.layers.values()) layer.draw(width, height);
  }
}
