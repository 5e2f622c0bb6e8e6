import { inspect } from '../../core/inspect.ts';
import { curve, polygon, type Surface, star } from '../../index.ts';
import { paintSky } from '../art/landscape.ts';
import { checkbox, grouped, labelled, make, setText, slider } from '../dom.ts';
import { inset } from '../fit.ts';
import { SAFE_LOAD } from '../load/ramp.ts';
import { Pages } from '../method/pages.ts';
import { FRAME, Panel } from '../method/panel.ts';
import { Probe } from '../method/probe.ts';
import { lineOf, paintProjection, WIRE_WIDTH } from '../method/projection.ts';
import { paintRayCasting, STAR } from '../method/ray.ts';
import { BEND, BEND_WIDTH, paintBend, paintComparison, SWAG } from '../method/wires.ts';
import type { Scene } from '../scene.ts';
import { call } from '../share/code.ts';
import { SEGMENTS } from '../share/link.ts';

const SCATTER = 8;
/** Seconds after which single grains would have closed their gaps. */
const GRAINY_SECONDS = 6;

export const geometry: Scene = {
  description: 'Five diagrams show how ray casting and projection decide where a flake lands.',
  settings: {
    count: 16_000,
    size: [1, 3],
    opacity: 0.45,
    gusts: 0.1,
    // Scatter shows only in a thin pile, so piles grow slowly, and the other panels start with theirs.
    growth: 0.3,
    cover: 0.7,
    maxDepth: 14,
    scatter: SCATTER,
  },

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
    const pages = new Pages(stage);
    const overStar = new Probe(stage, ray, 'Flake over the star', [108, 157]);
    const nearCurve = new Probe(stage, projection, 'Flake near the curve', [160, 70]);

    let { segments = 4 } = stage.work.link.content;
    const addBend = () => snow.add(curve(BEND, { width: BEND_WIDTH, segments }));
    const surfaces = new Map<Panel, Surface>([
      [ray, snow.add(star(STAR), { maxDepth: 8 })],
      [chord, snow.add(polygon(lineOf(SWAG)))],
      [wire, snow.add(curve(SWAG, { width: WIRE_WIDTH }))],
      [bend, addBend()],
    ]);

    // The bend starts again when `scatter` changes, from here or from the controls, and whenever its gaps have closed.
    let bendScatter = SCATTER;
    let bendAge = 0;
    snow.onFrame((seconds) => {
      const { scatter } = snow.settings;
      bendAge += seconds;
      if (scatter === bendScatter && (scatter > 0 || bendAge < GRAINY_SECONDS)) return;
      surfaces.get(bend)?.shake();
      [bendScatter, bendAge] = [scatter, 0];
    });

    /** Under reduced motion no frame comes, so the bend gets its new snow all at once. */
    function snowOnStillBend(): void {
      // `advance` runs every flake that is asked for, whatever the device can bear.
      const isHeavy = Number(snow.settings.count) > SAFE_LOAD;
      if (inspect(snow).still && !isHeavy) snow.advance(GRAINY_SECONDS / 2).then(snow.play);
    }

    function renewBend(): void {
      const surface = addBend();
      surface.setTransform(bend.matrix);
      surfaces.get(bend)?.remove();
      surfaces.set(bend, surface);
      // It comes with its cover, which has no gaps.
      bendAge = Infinity;
      if (bendScatter === 0) snowOnStillBend();
      stage.repaint();
    }

    const count = make('output', {}, `${segments}`);
    const cuts = slider(SEGMENTS.min, SEGMENTS.max, segments, (value) => {
      segments = value;
      count.value = `${value}`;
      stage.keep({ segments });
      renewBend();
    });
    const scatter = checkbox(snow.settings.scatter > 0, (on) => stage.set({ scatter: on ? SCATTER : 0 }));
    let shownScatter = SCATTER;
    const share = make('span', { className: 'hint share' });
    const mark = checkbox(false, (sample) => inspect(snow).highlight({ sample }));
    stage.tools.append(
      labelled('Segments', cuts, count),
      labelled(scatter, 'Scatter'),
      labelled(mark, 'Colour the sample', share),
    );

    return {
      layOut(context, view) {
        paintSky(context, view, view.height * 1.3);
        const boxes = pages.arrange(inset(view.area, Math.max(6, (view.area.width - 1400) / 2), 4));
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
        const stats = snow.stats();
        setText(share, `${grouped(stats.sampled)} of ${grouped(stats.count)}`);
        if (shownScatter === snow.settings.scatter) return;
        shownScatter = snow.settings.scatter;
        scatter.checked = shownScatter > 0;
        snowOnStillBend();
        stage.repaint();
      },
      sketch: () => ({
        frame: inset(FRAME, -120),
        leftOut: 'the diagrams, but for the bend',
        figures: [{ code: call('curve', BEND, { width: BEND_WIDTH, segments }), color: '#3ecf8e' }],
      }),
    };
  },
};
