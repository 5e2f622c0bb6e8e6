// Which programs a frame needs. What is switched off has none, and no code in the others.
import type { Switches } from '../constants.ts';
import { type Build, calls } from './compile.ts';
import type { Hook } from './hooks.ts';
import { SHADERS, type Source, type Sources } from './shaders.ts';

export interface Needs {
  readonly sources: Sources;
  /** Only those that are on. */
  readonly switches: Switches;
}

interface Effects {
  readonly lamps: boolean;
  readonly blur: boolean;
  readonly hiding: boolean;
}

/** Adds the needs of the core to those of the features that are on. */
export function needsOf({ lamps, blur, hiding }: Effects, features: readonly Partial<Needs>[]): Needs {
  const { calm, lamplight, hide, ...always } = SHADERS;
  const switches: Switches = Object.assign({}, ...features.map((feature) => feature.switches));
  const sources: Sources = Object.assign(always, ...features.map((feature) => feature.sources));
  if (!switches.HAS_AIR) sources.calm = calm;
  if (hiding) sources.hide = hide;
  if (lamps) sources.lamplight = lamplight;
  if (lamps) switches.HAS_LAMPS = 1;
  if (blur) switches.HAS_BLUR = 1;
  return { sources, switches };
}

export const areSameNeeds = (a: Needs, b: Needs) => namesIn(a) === namesIn(b);

const namesIn = ({ sources, switches }: Needs) => `${Object.keys({ ...sources, ...switches })}`;

/** Only the switches and the hooks that a pass reads, so that the others never link it again. */
export function buildFor({ vert, frag, feedback }: Source, switches: Switches, hooks: readonly Hook[]): Build {
  const read = Object.entries(switches).filter(([name]) => (vert + frag).includes(name));
  // A pass that draws needs the motion only for its streaks.
  const isNeeded = (hook: Hook) =>
    calls(vert + frag, hook) && (hook.name !== 'motion' || !!feedback || !!switches.HAS_BLUR);
  return { switches: Object.fromEntries(read), hooks: hooks.filter(isNeeded) };
}
