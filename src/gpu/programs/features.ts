// Which programs a frame needs. What is switched off has none, and no code in the others.
import type { Hook } from '../hooks/hook.ts';
import { type Build, calls } from './compile.ts';
import { type Pass, SHADERS } from './shaders.ts';

export interface Features {
  readonly air: boolean;
  readonly airView: boolean;
  readonly mist: boolean;
  readonly lamps: boolean;
  readonly blur: boolean;
  readonly hiding: boolean;
  readonly icicles: boolean;
  readonly heap: boolean;
  readonly snapshots: boolean;
}

const ALWAYS: Pass[] = ['fall', 'flakes', 'bodies', 'near', 'grains', 'piles', 'clumps'];
const AIR: Pass[] = ['air/obstacles', 'air/advect', 'air/diverge', 'air/relax', 'air/project', 'air/field'];
const MIST: Pass[] = ['mist/gather', 'mist/shade', 'mist/show'];

export function passesFor({ air, airView, mist, lamps, hiding, icicles, heap, snapshots }: Features): Pass[] {
  const passes = [...ALWAYS];
  if (air) passes.push(...AIR);
  else passes.push('calm');
  if (airView) passes.push('air/view');
  if (mist) passes.push(...MIST);
  if (lamps) passes.push('lamplight');
  if (hiding) passes.push('hide');
  if (icicles) passes.push('icicles');
  if (heap) passes.push('heap');
  if (snapshots) passes.push('snapshot');
  return passes;
}

/** Only the switches that are on and the hooks that a pass reads, so that the others never link it again. */
export function buildFor(pass: Pass, { air, lamps, blur, icicles, heap }: Features, hooks: readonly Hook[]): Build {
  const { vert, frag, feedback } = SHADERS[pass];
  const states = Object.entries({
    HAS_AIR: air,
    HAS_LAMPS: lamps,
    HAS_BLUR: blur,
    HAS_ICICLES: icicles,
    HAS_HEAP: heap,
  });
  const read = states.filter(([name, isOn]) => isOn && (vert + frag).includes(name));
  // A pass that draws needs the motion only for its streaks.
  const isNeeded = (hook: Hook) => calls(vert + frag, hook) && (hook.name !== 'motion' || !!feedback || blur);
  return { switches: Object.fromEntries(read.map(([name]) => [name, 1])), hooks: hooks.filter(isNeeded) };
}
