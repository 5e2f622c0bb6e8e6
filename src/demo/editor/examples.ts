import { HOOK_NAMES, isSameCode, type Shaders } from '../../base/hooks.ts';
import { EXAMPLE_CODE } from './example-code.ts';

/** Under the development server they follow their files. */
export const EXAMPLES = { ...EXAMPLE_CODE };

export const isExample = (shaders: Shaders) => Object.values(EXAMPLES).some((example) => isSameCode(example, shaders));

/** The setting that goes with an example. */
export const glowOf = (example: Shaders) => (example === EXAMPLES.Embers ? 0.8 : 0);

/** Tells `listener` of each file that is saved, once the examples have its text. */
export function onExampleSaved(listener: (file: string) => void, signal: AbortSignal): void {
  addEventListener('snowsettle:example', (event) => listener((event as CustomEvent<string>).detail), { signal });
}

import.meta.hot?.accept('./example-code.ts', (saved) => {
  for (const [name, example] of Object.entries<Shaders>(saved?.EXAMPLE_CODE ?? {})) {
    const changed = HOOK_NAMES.filter((hook) => example[hook] !== EXAMPLES[name]?.[hook]);
    EXAMPLES[name] = example;
    for (const hook of changed) {
      const detail = `shaders/examples/${name.toLowerCase()}/${hook}.glsl`;
      dispatchEvent(new CustomEvent('snowsettle:example', { detail }));
    }
  }
});
