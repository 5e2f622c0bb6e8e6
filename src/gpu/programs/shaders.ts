import advectFrag from '../../../shaders/air/advect.frag';
import divergeFrag from '../../../shaders/air/diverge.frag';
import fieldFrag from '../../../shaders/air/field.frag';
import obstaclesFrag from '../../../shaders/air/obstacles.frag';
import obstaclesVert from '../../../shaders/air/obstacles.vert';
import projectFrag from '../../../shaders/air/project.frag';
import relaxFrag from '../../../shaders/air/relax.frag';
import viewFrag from '../../../shaders/air/view.frag';
import bodiesFrag from '../../../shaders/bodies.frag';
import bodiesVert from '../../../shaders/bodies.vert';
import calmFrag from '../../../shaders/calm.frag';
import calmVert from '../../../shaders/calm.vert';
import clumpsFrag from '../../../shaders/clumps.frag';
import clumpsVert from '../../../shaders/clumps.vert';
import fallFrag from '../../../shaders/fall.frag';
import fallVert from '../../../shaders/fall.vert';
import flakesFrag from '../../../shaders/flakes.frag';
import flakesVert from '../../../shaders/flakes.vert';
import grainsFrag from '../../../shaders/grains.frag';
import grainsVert from '../../../shaders/grains.vert';
import heapFrag from '../../../shaders/heap.frag';
import heapVert from '../../../shaders/heap.vert';
import hideFrag from '../../../shaders/hide.frag';
import hideVert from '../../../shaders/hide.vert';
import iciclesFrag from '../../../shaders/icicles.frag';
import iciclesVert from '../../../shaders/icicles.vert';
import lamplightFrag from '../../../shaders/lamplight.frag';
import gatherFrag from '../../../shaders/mist/gather.frag';
import gatherVert from '../../../shaders/mist/gather.vert';
import shadeFrag from '../../../shaders/mist/shade.frag';
import showFrag from '../../../shaders/mist/show.frag';
import nearFrag from '../../../shaders/near.frag';
import nearVert from '../../../shaders/near.vert';
import pilesFrag from '../../../shaders/piles.frag';
import pilesVert from '../../../shaders/piles.vert';
import screenVert from '../../../shaders/screen.vert';
import snapshotFrag from '../../../shaders/snapshot.frag';
import snapshotVert from '../../../shaders/snapshot.vert';

export interface Source {
  vert: string;
  frag: string;
  /** The outputs that transform feedback captures. */
  feedback?: string[];
}

const PAIRS = {
  fall: { vert: fallVert, frag: fallFrag, feedback: ['v_state'] },
  calm: { vert: calmVert, frag: calmFrag, feedback: ['v_state'] },
  flakes: { vert: flakesVert, frag: flakesFrag },
  bodies: { vert: bodiesVert, frag: bodiesFrag },
  near: { vert: nearVert, frag: nearFrag },
  grains: { vert: grainsVert, frag: grainsFrag },
  piles: { vert: pilesVert, frag: pilesFrag },
  snapshot: { vert: snapshotVert, frag: snapshotFrag },
  icicles: { vert: iciclesVert, frag: iciclesFrag },
  heap: { vert: heapVert, frag: heapFrag },
  clumps: { vert: clumpsVert, frag: clumpsFrag },
  hide: { vert: hideVert, frag: hideFrag },
  lamplight: { vert: screenVert, frag: lamplightFrag },
  'air/obstacles': { vert: obstaclesVert, frag: obstaclesFrag },
  'air/advect': { vert: screenVert, frag: advectFrag },
  'air/diverge': { vert: screenVert, frag: divergeFrag },
  'air/relax': { vert: screenVert, frag: relaxFrag },
  'air/project': { vert: screenVert, frag: projectFrag },
  'air/field': { vert: screenVert, frag: fieldFrag },
  'air/view': { vert: screenVert, frag: viewFrag },
  'mist/gather': { vert: gatherVert, frag: gatherFrag },
  'mist/shade': { vert: screenVert, frag: shadeFrag },
  'mist/show': { vert: screenVert, frag: showFrag },
};

/** The path of its shaders. One with no vertex shader of its own has screen.vert. */
export type Pass = keyof typeof PAIRS;

export const SHADERS: Record<Pass, Source> = PAIRS;
