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
import nearFrag from '../../../shaders/near.frag';
import nearVert from '../../../shaders/near.vert';
import pilesFrag from '../../../shaders/piles.frag';
import pilesVert from '../../../shaders/piles.vert';

export interface Source {
  vert: string;
  frag: string;
  /** The outputs that transform feedback captures. */
  feedback?: string[];
}

export type Pass = 'fall' | 'calm' | 'flakes' | 'near' | 'grains' | 'piles' | 'clumps';

/** One shader pair a pass. */
export const SHADERS: Record<Pass, Source> = {
  fall: { vert: fallVert, frag: fallFrag, feedback: ['v_state'] },
  calm: { vert: calmVert, frag: calmFrag, feedback: ['v_state'] },
  flakes: { vert: flakesVert, frag: flakesFrag },
  near: { vert: nearVert, frag: nearFrag },
  grains: { vert: grainsVert, frag: grainsFrag },
  piles: { vert: pilesVert, frag: pilesFrag },
  clumps: { vert: clumpsVert, frag: clumpsFrag },
};

export const PASSES = Object.keys(SHADERS) as Pass[];
