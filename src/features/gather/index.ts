import frag from '../../../shaders/gather/fall.frag';
import vert from '../../../shaders/gather/fall.vert';
import type { Feature } from '../../gpu/feature.ts';
import { Gathering } from './gathering.ts';
import { GatherPass } from './pass.ts';

const SHADERS = { 'gather/fall': { vert, frag, feedback: ['v_state'] } };

/** Unlike the others, this feature belongs to one snow, and is on only while its `gathering` is active. */
export function createGathering(isStill: () => boolean): { gathering: Gathering; feature: Feature } {
  const gathering = new Gathering();
  const join: Feature['join'] = (shared) => new GatherPass(shared, gathering, isStill);
  return { gathering, feature: { shaders: () => SHADERS, switches: { HAS_GATHER: 1 }, join } };
}
