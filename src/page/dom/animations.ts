/** Those that are running. */
export const effectsOn = (element: Element) =>
  element
    .getAnimations()
    .flatMap(({ playState, effect }) => (playState === 'running' ? [effect as KeyframeEffect] : []));

/** One that follows a scroll has no end in time either. */
export const isEndless = (effect: AnimationEffect | null) => !Number.isFinite(effect?.getComputedTiming().endTime);
