import frag from '../../../shaders/heap.frag';
import vert from '../../../shaders/heap.vert';
import type { Feature } from '../../gpu/feature.ts';
import { HeapPass } from './heap.ts';

const SHADERS = { heap: { vert, frag } };

export const feature: Feature = {
  shaders: () => SHADERS,
  switches: { HAS_HEAP: 1 },
  join: (shared) => new HeapPass(shared),
};
