import pointsFrag from '../../../shaders/halo/points.frag';
import pointsVert from '../../../shaders/halo/points.vert';
import quadsFrag from '../../../shaders/halo/quads.frag';
import quadsVert from '../../../shaders/halo/quads.vert';
import type { Feature } from '../../gpu/feature.ts';
import { HaloPass } from './halo.ts';

const SHADERS = {
  'halo/points': { vert: pointsVert, frag: pointsFrag },
  'halo/quads': { vert: quadsVert, frag: quadsFrag },
};

export const feature: Feature = { shaders: () => SHADERS, join: (shared) => new HaloPass(shared) };
