// Programs written against release 2d8c108, with all that they expect. Every later release must pass them as they are,
// so nothing in this folder is ever edited. They allow for additions, reworded messages and a different picture.
//
// The folder is copied to the top of a project that has installed the package. Each check is called with a host:
//   installed              the package's folder in that project
//   urls.frozen            where the copy is served as it is, beside the project's node_modules
//   urls.bundled           where a bundler's build of pages/bundled.html is served
//   urls.demo              where the built demo is served
//   node(…), tsc(…)        run in the copy, resolve to what was printed, and reject on failure
//   tab.url(), tab.goto(url, viewport), tab.evaluate(action, argument)
//   tab.takeFaults()       the uncaught errors and failed requests since it was last called
// Each page has `visitor(action, …)`, for 'screenshot' (a PNG in base64), 'moveMouse' and 'click' (x, y), 'press' (a
// key) and 'askForLessMotion' (a boolean).
import assert from 'node:assert/strict';
import { DEMO_CHECKS } from './demo.js';
import { PACKAGE_CHECKS } from './package.js';
import { CHECKS, TOUR } from './program/index.js';

/** Checks of the program, in a page that loads the library in one of the ways that there are. */
function programIn(site, path, names) {
  const inPage = (name) => async (host) => {
    const url = host.urls[site] + path;
    if (host.tab.url() !== url) await host.tab.goto(url, { width: 320, height: 240 });
    assert.deepEqual(host.tab.takeFaults(), []);
    await host.tab.evaluate((check) => window.runCheck(check), name);
    assert.deepEqual(host.tab.takeFaults(), []);
  };
  return Object.fromEntries(names.map((name) => [name, inPage(name)]));
}

export const SUITES = {
  'the package': PACKAGE_CHECKS,
  'through a bundler': programIn('bundled', 'pages/bundled.html', Object.keys(CHECKS)),
  'as modules, by URL': programIn('frozen', 'pages/modules.html', TOUR),
  'from a script tag': programIn('frozen', 'pages/script-tag.html', TOUR),
  'the demo': DEMO_CHECKS,
};
