import { native } from '../../base/native.ts';
import { lineage } from './tree.ts';

/** Those that are running. */
export const effectsOn = (element: Element) =>
  native(element)
    .getAnimations()
    .flatMap(({ playState, effect }) => (playState === 'running' ? [effect as KeyframeEffect] : []));

/** One that follows a scroll has no end in time either. */
export const isEndless = (effect: AnimationEffect | null) => !Number.isFinite(effect?.getComputedTiming().endTime);

/** Whether an element, or one that it is in, has an animation that will end. */
export const isInPassing = (element: Element) => !lineage(element).flatMap(effectsOn).every(isEndless);
