import advectFrag from '../../../shaders/air/advect.frag';
import divergeFrag from '../../../shaders/air/diverge.frag';
import fieldFrag from '../../../shaders/air/field.frag';
import obstaclesFrag from '../../../shaders/air/obstacles.frag';
import obstaclesVert from '../../../shaders/air/obstacles.vert';
import projectFrag from '../../../shaders/air/project.frag';
import relaxFrag from '../../../shaders/air/relax.frag';
import viewFrag from '../../../shaders/air/view.frag';
import screenVert from '../../../shaders/screen.vert';
import type { Feature } from '../../gpu/feature.ts';
import { AirPass } from './air.ts';

const SHADERS = {
  'air/obstacles': { vert: obstaclesVert, frag: obstaclesFrag },
  'air/advect': { vert: screenVert, frag: advectFrag },
  'air/diverge': { vert: screenVert, frag: divergeFrag },
  'air/relax': { vert: screenVert, frag: relaxFrag },
  'air/project': { vert: screenVert, frag: projectFrag },
  'air/field': { vert: screenVert, frag: fieldFrag },
};
const WITH_VIEW = { ...SHADERS, 'air/view': { vert: screenVert, frag: viewFrag } };

export const feature: Feature = {
  shaders: (highlights) => (highlights.air ? WITH_VIEW : SHADERS),
  switches: { HAS_AIR: 1 },
  join: (shared) => new AirPass(shared),
};
