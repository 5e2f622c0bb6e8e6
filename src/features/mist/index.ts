import gatherFrag from '../../../shaders/mist/gather.frag';
import gatherVert from '../../../shaders/mist/gather.vert';
import shadeFrag from '../../../shaders/mist/shade.frag';
import showFrag from '../../../shaders/mist/show.frag';
import screenVert from '../../../shaders/screen.vert';
import type { Feature } from '../../gpu/feature.ts';
import { MistPass } from './mist.ts';

const SHADERS = {
  'mist/gather': { vert: gatherVert, frag: gatherFrag },
  'mist/shade': { vert: screenVert, frag: shadeFrag },
  'mist/show': { vert: screenVert, frag: showFrag },
};

export const feature: Feature = { shaders: () => SHADERS, join: (shared) => new MistPass(shared) };
