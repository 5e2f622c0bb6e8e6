import { curve, polygon, type Surface } from '../../index.ts';
import { engineOf } from '../../snow.ts';
import { paintSky } from '../art/landscape.ts';
import { checkbox, labelled, make, slider } from '../dom.ts';
import { inset } from '../frame.ts';
import { FRAME, grid, Panel } from '../method/panel.ts';
import { Probe } from '../method/probe.ts';
import { lineOf, paintProjection, WIRE_WIDTH } from '../method/projection.ts';
import { paintRayCasting } from '../method/ray.ts';
import { BEND, paintBend, paintComparison, SWAG } from '../method/wires.ts';
import type { Scene } from '../scene.ts';
import { call } from '../share/code.ts';

const SCATTER = 4;

export const geometry: Scene = {
  description: 'Five diagrams show how ray casting and projection decide where a flake lands.',
  settings: { count: 9000, size: [0.8, 3], opacity: 0.5, gusts: 0.1, growth: 4, maxDepth: 10, scatter: SCATTER },

  start(stage) {
    const { snow } = stage;
    const panels = [
      new Panel('Ray casting: drag the flake'),
      new Panel('Projection: drag the flake'),
      new Panel('Open curve, by ray casting'),
      new Panel('Open curve, by projection'),
      new Panel('The gap at a bend'),
    ];
    const [ray, projection, chord, wire, bend] = panels;
    const overStar = new Probe(stage, ray, 'Flake over the star', [112, 160]);
    const nearCurve = new Probe(stage, projection, 'Flake near the curve', [166, 56]);

    let segments = 4;
    const addBend = () => snow.add(curve(BEND, { width: WIRE_WIDTH, segments }));
    const surfaces = new Map<Panel, Surface>([
      [chord, snow.add(polygon(lineOf(SWAG)))],
      [wire, snow.add(curve(SWAG, { width: WIRE_WIDTH }))],
      [bend, addBend()],
    ]);

    function renewBend(): void {
      const surface = addBend();
      surface.setTransform(bend.matrix);
      surfaces.get(bend)?.remove();
      surfaces.set(bend, surface);
      stage.repaint();
    }

    const count = make('output', {}, `${segments}`);
    const cuts = slider(2, 24, segments, (value) => {
      segments = value;
      count.value = `${value}`;
      renewBend();
    });
    const scatter = checkbox(snow.settings.scatter > 0, (on) => {
      stage.set({ scatter: on ? SCATTER : 0 });
      renewBend();
    });
    const mark = checkbox(false, (on) => {
      engineOf(snow).uniforms.u_markSample = Number(on);
      engineOf(snow).invalidate();
    });
    stage.tools.append(
      labelled('Segments', cuts, count),
      labelled(scatter, 'Scatter'),
      labelled(mark, 'Colour the sample'),
    );

    return {
      layOut(context, view) {
        paintSky(context, view, view.height * 1.3);
        const area = inset(view.area, Math.max(6, (view.width - 1400) / 2), 4);
        const boxes =
          area.width > area.height
            ? grid(
                area,
                [
                  [0.55, 2],
                  [0.45, 3],
                ],
                12,
              )
            : grid(
                area,
                [
                  [0.36, 2],
                  [0.3, 2],
                  [0.34, 1],
                ],
                8,
              );
        for (const [i, panel] of panels.entries()) panel.layOut(context, boxes[i]);
        for (const [panel, surface] of surfaces) surface.setTransform(panel.matrix);
        overStar.layOut();
        nearCurve.layOut();
        paintComparison(context, chord, wire);
      },
      paint(context) {
        paintRayCasting(context, ray, overStar);
        paintProjection(context, projection, nearCurve, segments);
        paintBend(context, bend, segments, scatter.checked);
      },
      tick() {
        if (scatter.checked === snow.settings.scatter > 0) return;
        scatter.checked = !scatter.checked;
        stage.repaint();
      },
      sketch: () => ({
        frame: inset(FRAME, -120),
        figures: [{ code: call('curve', BEND, { width: WIRE_WIDTH, segments }), color: '#3ecf8e' }],
      }),
    };
  },
};
