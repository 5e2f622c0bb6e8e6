import { type Light, type Matrix, polygon, type Surface } from '../../index.ts';
import { type Context, linear } from '../art/brush.ts';
import { paintHills, paintSky, STORM } from '../art/landscape.ts';
import { fitLight } from '../fit.ts';
import type { Stage, Viewport } from '../scene.ts';
import { call, type Sketch } from '../share/code.ts';
import { lampsWithin } from './lamps.ts';
import { paintVillage } from './paint.ts';
import { glassOf, HOUSES, hoodOf, LANTERNS, STREET, sillsOf } from './plan.ts';

/** The village on a stage: its surfaces, its lamps and its paint. */
export class Village {
  /** From its plan to the window. */
  frame: Matrix = [1, 0, 0, 1, 0, 0];
  private readonly stage: Stage;
  private readonly surfaces: Surface[];
  private lamps: Light[] = [];

  constructor(stage: Stage) {
    const { snow } = stage;
    this.stage = stage;
    this.surfaces = HOUSES.flatMap((house) => [
      snow.add(polygon([house.walls, ...house.roof]), { drape: house.drape }),
      snow.add(polygon(sillsOf(house)), { maxDepth: 3, drape: 'auto' }),
    ]);
    this.surfaces.push(
      snow.add(polygon(STREET), { maxDepth: 0 }),
      snow.add(polygon([...LANTERNS.map(hoodOf), ...LANTERNS.map(glassOf)]), { maxDepth: 6, drape: 'auto' }),
    );
  }

  layOut(context: Context, view: Viewport, scale: number): void {
    const { area } = view;
    const street = area.y + area.height - 30 * scale;
    const frame: Matrix = [scale, 0, 0, scale, area.width / 2, street];
    // The village goes on behind the controls.
    const reach = (view.width - area.width / 2) / scale;
    this.frame = frame;
    for (const surface of this.surfaces) surface.setTransform(frame);
    this.lamps = lampsWithin(view.width / 2 / scale);
    this.stage.light(this.lamps.map((lamp) => fitLight(frame, lamp)));

    paintSky(context, view, street - 60 * scale, STORM);
    paintHills(context, view, street - 110 * scale, 130 * scale, STORM);
    context.fillStyle = linear(context, [0, street], [0, view.height], STORM.field);
    context.fillRect(0, street, view.width, view.height);
    context.transform(...frame);
    paintVillage(context, reach);
  }

  sketch(frame: Sketch['frame']): Sketch {
    return {
      frame,
      leftOut: 'the painted village, whose houses are in flat colour',
      lamps: this.lamps,
      figures: HOUSES.filter(({ door }) => Math.abs(door.x) < frame.width / 2 - 40).map(({ walls, roof, color }) => ({
        code: call('polygon', [walls, ...roof]),
        color,
      })),
    };
  }
}
