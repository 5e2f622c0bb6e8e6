import frag from '../../../shaders/icicles.frag';
import vert from '../../../shaders/icicles.vert';
import type { Feature } from '../../gpu/feature.ts';
import { IciclesPass } from './icicles.ts';

const SHADERS = { icicles: { vert, frag } };

export const feature: Feature = {
  shaders: () => SHADERS,
  switches: { HAS_ICICLES: 1 },
  join: (shared) => new IciclesPass(shared),
};
