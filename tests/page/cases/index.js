// Small pages, each built as some real site is. The page is black, targets are red and have the class `snowy`, and
// what lies over a target is blue.
//
//   css, body, script   the page, where $OTHER_ORIGIN is a second site; `lang`, `doctype` and `headers` where they matter
//   files               what else it loads, by path: text or bytes, or a function that gives a promise of them
//   act                 script that runs once the snow has settled; it may await `settle()`, `animations()` or `frame()`
//   until               for a page that never rests: an expression that says when it can be judged
//   warns               a pattern for each warning that is expected
//   bare                rectangles in which there must be no snow, though red shows there
//   snowy               rectangles in which there must be some
//   device, only        Playwright's options, and the browsers that the page applies to
//   isBasic             whether .ci/run also runs it with the loop running
import clips from './clips.js';
import flatTree from './flat-tree.js';
import generated from './generated.js';
import occluders from './occluders.js';
import paint from './paint.js';
import text from './text.js';
import viewport from './viewport.js';

const KINDS = { occluders, clips, 'flat tree': flatTree, text, generated, paint, viewport };

/** Each as `[name, page]`. */
export const pagesFor = (browser) =>
  Object.entries(KINDS)
    .flatMap(([kind, pages]) => Object.entries(pages).map(([name, page]) => [`${kind}: ${name}`, page]))
    .filter(([, { only }]) => !only || only.includes(browser));
