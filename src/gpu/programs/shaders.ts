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
import hideFrag from '../../../shaders/hide.frag';
import hideVert from '../../../shaders/hide.vert';
import lamplightFrag from '../../../shaders/lamplight.frag';
import nearFrag from '../../../shaders/near.frag';
import nearVert from '../../../shaders/near.vert';
import pilesFrag from '../../../shaders/piles.frag';
import pilesVert from '../../../shaders/piles.vert';
import screenVert from '../../../shaders/screen.vert';

export interface Source {
  vert: string;
  frag: string;
  /** The outputs that transform feedback captures. */
  feedback?: string[];
}

/** By the path of a pass's shaders. One with no vertex shader of its own has screen.vert. */
export type Sources = Record<string, Source>;

/** Those of the core. A feature brings its own. */
export const SHADERS = {
  fall: { vert: fallVert, frag: fallFrag, feedback: ['v_state'] },
  calm: { vert: calmVert, frag: calmFrag, feedback: ['v_state'] },
  flakes: { vert: flakesVert, frag: flakesFrag },
  bodies: { vert: bodiesVert, frag: bodiesFrag },
  near: { vert: nearVert, frag: nearFrag },
  grains: { vert: grainsVert, frag: grainsFrag },
  piles: { vert: pilesVert, frag: pilesFrag },
  clumps: { vert: clumpsVert, frag: clumpsFrag },
  hide: { vert: hideVert, frag: hideFrag },
  lamplight: { vert: screenVert, frag: lamplightFrag },
};
