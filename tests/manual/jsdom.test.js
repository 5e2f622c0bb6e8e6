// People's component tests run in jsdom, which has no WebGL2 and lacks much else.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { JSDOM, VirtualConsole } from 'jsdom';
import { expect, inject, onTestFinished, test } from 'vitest';
import { ROOT } from '../../scripts/system.js';
import { codeAt } from './pages.js';

const BODY = '<h1>Winter</h1><main></main><canvas></canvas>';

/** A window with the library in it, and all that it has said. */
function openWindow(pretendToBeVisual) {
  const said = [];
  const virtualConsole = new VirtualConsole();
  for (const kind of ['warn', 'error', 'jsdomError']) virtualConsole.on(kind, (what) => said.push(`${what}`));
  const options = { runScripts: 'outside-only', url: 'http://localhost/', pretendToBeVisual, virtualConsole };
  const { window } = new JSDOM(`<!doctype html>${BODY}`, options);
  onTestFinished(() => window.close());
  window.eval(readFileSync(join(inject('builds').library, 'snowsettle.min.js'), 'utf8'));
  return { window, said };
}

const ONE_REPORT = [expect.stringContaining('WebGL2')];

test("the manual's React component mounts and unmounts with one report, and leaves nothing", async () => {
  const { window, said } = openWindow(true);
  for (const file of ['react-18/umd/react.production.min.js', 'react-dom-18/umd/react-dom.production.min.js']) {
    window.eval(readFileSync(join(ROOT, 'node_modules', file), 'utf8'));
  }
  const component = codeAt('docs/page.md, Recipes', 'jsx').replace(/^import .*|^export /gm, '');
  await window.eval(`const [{ useEffect }, { snowOn }] = [React, snowsettle]; ${component}
    const root = ReactDOM.createRoot(document.querySelector('main'));
    ReactDOM.flushSync(() => root.render(React.createElement(Snow)));
    root.unmount()`);
  expect([said, window.document.documentElement.innerHTML]).toEqual([ONE_REPORT, `<head></head><body>${BODY}</body>`]);
});

test.each([
  `snowsettle.snowOn('h1', { toggle: true, container: 'main', color: 'lightblue' })`,
  `snowsettle.snowOn('auto', { color: 'currentColor', sprites: ['*'] })`,
  `snowsettle.createSnow({ canvas: document.querySelector('canvas'), color: 'gold', lights: [{ x: 1, y: 1, radius: 9 }] })`,
  `document.querySelector('main').appendChild(document.createElement('snow-settle')).snow`,
])('every method of %s is safe', async (call) => {
  for (const isVisual of [true, false]) {
    const { window, said } = openWindow(isVisual);
    const figures = await window.eval(`(async () => {
      const snow = ${call};
      const surface = snow.add?.(snowsettle.star({ x: 50, y: 50, radius: 20 }));
      for (const name of ['pause', 'play', 'start', 'shake', 'clear']) snow[name]();
      snow.set({ wind: 3, color: 'rgb(200 220 255)' });
      snow.onFrame(() => {})();
      await Promise.all([snow.ready, snow.advance(0.1), snow.stop(0.1)]);
      surface?.remove();
      const figures = [snow.settled().length, snow.stats().grains].join();
      snow.destroy();
      document.querySelector('main').replaceChildren();
      return figures;
    })()`);
    expect([figures, said, window.document.body.innerHTML]).toEqual(['0,0', ONE_REPORT, BODY]);
  }
});
