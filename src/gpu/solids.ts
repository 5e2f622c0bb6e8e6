import type { Scenery, View } from '../settle/scenery.ts';
import { CORNER_FLOATS, trianglesOf } from '../settle/slabs.ts';
import type { Spans } from '../settle/spans.ts';
import type { Surface } from '../settle/surface.ts';
import { type GL, Vertices } from './objects.ts';
import type { Program } from './programs/program.ts';
import { toView } from './uniforms.ts';
import type { UploadBudget } from './upload-budget.ts';

/** The body of a closed surface, which stops the air and hides the snow behind it. */
export class Solid {
  readonly surface: Surface;
  private readonly gl: GL;
  private readonly vertices: Vertices;
  private readonly corners: number;

  constructor(gl: GL, surface: Surface) {
    const triangles = trianglesOf(surface.pile.ledges.spans);
    this.gl = gl;
    this.surface = surface;
    this.corners = triangles.length / CORNER_FLOATS;
    this.vertices = new Vertices(gl, CORNER_FLOATS, 'vertex');
    gl.bufferData(gl.ARRAY_BUFFER, triangles, gl.STATIC_DRAW);
  }

  draw(program: Program, view: View): void {
    const { toWorld, openings } = this.surface;
    const origin = [view.x, view.y];
    this.vertices.bind();
    for (const opening of openings) {
      program.set({ u_toView: toView(toWorld, view), u_opening: opening.map((side, i) => side - origin[i % 2]) });
      this.gl.drawArrays(this.gl.TRIANGLES, 0, this.corners);
    }
  }

  dispose(): void {
    this.vertices.dispose();
  }
}

/** Only the surfaces in view have solids, and each lasts until its surface is cut anew. */
export class Solids {
  private readonly gl: GL;
  private bySpans = new Map<Spans, Solid>();

  constructor(gl: GL) {
    this.gl = gl;
  }

  follow(scenery: Scenery, uploads?: UploadBudget): Solid[] {
    const kept = new Map<Spans, Solid>();
    for (const surface of scenery.surfaces) {
      if (surface.collider.shape.kind !== 'closed' || !surface.openings.length || !scenery.reachesView(surface))
        continue;
      const { spans } = surface.pile.ledges;
      if (!this.bySpans.has(spans) && uploads?.grants(spans.top.length) === false) continue;
      kept.set(spans, this.bySpans.get(spans) ?? new Solid(this.gl, surface));
      this.bySpans.delete(spans);
    }
    this.dispose();
    this.bySpans = kept;
    return [...kept.values()];
  }

  /** Frees them all. The next `follow` makes them anew. */
  dispose(): void {
    for (const solid of this.bySpans.values()) solid.dispose();
    this.bySpans.clear();
  }
}
