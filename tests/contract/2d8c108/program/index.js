// One program, which each page runs on the library as that page has loaded it.
import { ELEMENT } from './element.js';
import { OFFSCREEN } from './offscreen.js';
import { REFUSALS } from './refusals.js';
import { SETTINGS } from './settings.js';
import { SHAPES } from './shapes.js';
import { SILHOUETTE } from './silhouette.js';
import { SNOW } from './snow.js';
import { SNOW_ON } from './snow-on.js';
import { tidyUp, watchConsole } from './stage.js';
import { SURFACE } from './surface.js';
import { TARGETS } from './targets.js';

export const CHECKS = {
  ...SHAPES,
  ...SILHOUETTE,
  ...SNOW,
  ...SURFACE,
  ...SETTINGS,
  ...OFFSCREEN,
  ...SNOW_ON,
  ...TARGETS,
  ...ELEMENT,
  ...REFUSALS,
};

/** Enough to reach every export, setting and attribute by name. For speed, only one page runs more than this. */
export const TOUR = [
  ...Object.keys({ ...SHAPES, ...OFFSCREEN, ...REFUSALS }),
  'silhouette reads files, URLs, images, canvases and bitmaps',
  'every method of Snow works, unbound, and is safe after destroy',
  'shake and remove drop the snow of one surface',
  'createSnow takes every setting at both ends of its range, at the start and live',
  'every method of PageSnow works, unbound, and is safe after destroy',
  'snowOn passes faults to onError',
  '<snow-settle> names each attribute whose value it cannot read',
  '<snow-settle> shows its snow, and takes it when it goes',
];

/** A check is given the library, and the warnings that the console gets while it runs. */
export function offerChecks(library) {
  const warnings = watchConsole();
  window.runCheck = async (name) => {
    try {
      await CHECKS[name](library, warnings);
    } finally {
      tidyUp();
      warnings.length = 0;
    }
  };
}
