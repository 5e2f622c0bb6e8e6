import auroraFlakes from '../../../shaders/examples/aurora/flakeColor.glsl?raw';
import auroraMotion from '../../../shaders/examples/aurora/motion.glsl?raw';
import auroraPiles from '../../../shaders/examples/aurora/pileColor.glsl?raw';
import baubleFlakes from '../../../shaders/examples/bauble/flakeColor.glsl?raw';
import baubleSize from '../../../shaders/examples/bauble/flakeSize.glsl?raw';
import candyFlakes from '../../../shaders/examples/candy/flakeColor.glsl?raw';
import candyMotion from '../../../shaders/examples/candy/motion.glsl?raw';
import candyPiles from '../../../shaders/examples/candy/pileColor.glsl?raw';
import crystalFlakes from '../../../shaders/examples/crystal/flakeColor.glsl?raw';
import crystalMotion from '../../../shaders/examples/crystal/motion.glsl?raw';
import embersFlakes from '../../../shaders/examples/embers/flakeColor.glsl?raw';
import embersMotion from '../../../shaders/examples/embers/motion.glsl?raw';
import embersPiles from '../../../shaders/examples/embers/pileColor.glsl?raw';
import vortexFlakes from '../../../shaders/examples/vortex/flakeColor.glsl?raw';
import vortexMotion from '../../../shaders/examples/vortex/motion.glsl?raw';
import type { Shaders } from '../../base/hooks.ts';

/** The first hook of each is the one that the editor opens on. */
export const EXAMPLE_CODE: Record<string, Shaders> = {
  Vortex: { motion: vortexMotion, flakeColor: vortexFlakes },
  Crystal: { motion: crystalMotion, flakeColor: crystalFlakes },
  Aurora: { pileColor: auroraPiles, flakeColor: auroraFlakes, motion: auroraMotion },
  Embers: { motion: embersMotion, flakeColor: embersFlakes, pileColor: embersPiles },
  Candy: { motion: candyMotion, flakeColor: candyFlakes, pileColor: candyPiles },
  Bauble: { flakeColor: baubleFlakes, flakeSize: baubleSize },
};
