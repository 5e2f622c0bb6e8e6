import type { View } from '../../settle/scenery.ts';
import type { GL } from '../objects.ts';
import type { Programs } from '../programs/programs.ts';
import { RenderTarget } from '../render-target.ts';
import { type Lighting, lampUniforms, type Sky } from '../uniforms.ts';

/** In px. Lamplight has no edges, so a coarse picture of it does. */
const TEXEL = 8;

/** Sums the lamps into a small picture of the sky, for flakes and mist to look up. */
export class LamplightPass {
  private readonly programs: Programs;
  private readonly target: RenderTarget;
  /** What the picture shows. */
  private drawn: unknown[] = [];

  constructor(gl: GL, programs: Programs) {
    this.programs = programs;
    this.target = new RenderTarget(gl, gl.RGBA8);
  }

  /** The picture, up to date, or null with no lamps. */
  follow(view: View, { margin }: Sky, lighting: Lighting): WebGLTexture | null {
    const wanted = [lighting, margin, view.x, view.y, view.width, view.height];
    if (lighting.lamps.length === 0) {
      this.dispose();
    } else if (wanted.some((value, i) => value !== this.drawn[i])) {
      this.drawn = wanted;
      this.target.resize(Math.ceil(view.width / TEXEL), Math.ceil(view.height / TEXEL));
      const place = { u_view: [view.width, view.height], u_margin: margin };
      this.programs.use('lamplight').set(place, lampUniforms(lighting.lamps, view));
      this.target.fill();
    }
    return this.target.texture;
  }

  /** The next `follow` draws it anew. */
  dispose(): void {
    this.target.dispose();
    this.drawn = [];
  }
}
