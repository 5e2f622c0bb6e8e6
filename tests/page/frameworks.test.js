// The snow among frameworks that watch the page: zone.js, under Angular, and React's hydration.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, describe, expect, test } from 'vitest';
import { ROOT } from '../../scripts/system.js';
import { settleScript } from '../support/settle.js';
import { countPixels, frames, settle, snowPixels, useSite } from '../support/site.js';

const site = useSite();

const SCRIPTS = {
  '/zone.js': 'zone.js/bundles/zone.umd.js',
  '/zone-resize.js': 'zone.js/bundles/zone-patch-resize-observer.umd.js',
  '/zone-ports.js': 'zone.js/bundles/zone-patch-message-port.umd.js',
  '/react.js': 'react-18/umd/react.development.js',
  '/react-dom.js': 'react-dom-18/umd/react-dom.development.js',
};
const tags = (...paths) => paths.map((path) => `<script src="${path}"></script>`).join('');

beforeAll(() => {
  for (const [path, file] of Object.entries(SCRIPTS)) {
    site.files.set(path, { body: readFileSync(join(ROOT, 'node_modules', file)) });
  }
});

describe('zone.js', () => {
  /** Runs in the page. `inApp` runs an action in a zone that notes whatever else enters it, as Angular's would. */
  function forkZone() {
    window.woken = [];
    const zone = Zone.current.fork({
      name: 'app',
      onInvokeTask(delegate, _, target, task, self, values) {
        woken.push(task.source);
        return delegate.invokeTask(target, task, self, values);
      },
      onInvoke(delegate, _, target, callback, self, values, source) {
        if (source !== 'the app') woken.push(source);
        return delegate.invoke(target, callback, self, values, source);
      },
    });
    window.inApp = (action) => void zone.run(action, undefined, [], 'the app');
    inApp(() => addEventListener('control', () => {}));
  }

  const STARTS = {
    createSnow: `snowsettle.createSnow({ canvas: document.querySelector('canvas'), ...options })`,
    snowOn: `snowsettle.snowOn('.box', options)`,
  };

  test.each(Object.entries(STARTS))('%s never wakes the zone that started it', async (_, start) => {
    const page = await site.open(
      `${tags('/zone.js', '/zone-resize.js', '/zone-ports.js')}<canvas style="width:200px;height:100px"></canvas>
       <div class="box" style="width:200px;height:900px"></div>`,
    );
    await page.evaluate(forkZone);
    await page.evaluate(`window.options = { count: 50, pixelRatio: 0.25, color: 'currentColor', pointer: true };
      inApp(() => { window.snow = ${start} })`);
    const runs = () => page.evaluate(() => new Promise((resolve) => snow.onFrame(resolve)));
    async function liveALittle(width) {
      await runs();
      await page.mouse.move(width / 4, 90, { steps: 3 });
      await page.setViewportSize({ width, height: 360 });
      await page.evaluate((size) => {
        document.querySelector('canvas').style.width = document.body.style.width = `${size / 2}px`;
        scrollBy(0, 10);
      }, width);
      await frames(page, 3);
    }

    await liveALittle(400);
    await page.evaluate(() => {
      snow.pause();
      snow.set({ pointer: false, color: 'white' });
      inApp(() => {
        snow.set({ pointer: true, color: 'var(--ice, white)' });
        snow.play();
      });
    });
    await page.emulateMedia({ colorScheme: 'dark' });
    await liveALittle(440);
    expect(await page.evaluate('woken')).toEqual([]);

    // A long `advance` gives way between slices, and a lost context is made again.
    await page.evaluate(async () => {
      let gl;
      const { clear } = WebGL2RenderingContext.prototype;
      WebGL2RenderingContext.prototype.clear = function (mask) {
        gl = this;
        clear.call(this, mask);
      };
      const stop = snow.onFrame(() => {
        for (const end = performance.now() + 16; performance.now() < end; );
      });
      inApp(() => snow.advance(0.5));
      await snow.advance(0);
      stop();
      const lost = new Promise((resolve) => gl.canvas.addEventListener('webglcontextlost', resolve));
      gl.getExtension('WEBGL_lose_context').loseContext();
      await lost;
      dispatchEvent(new Event('control'));
    });
    expect(await page.evaluate('woken')).toEqual(['Window.addEventListener:control']);
  });
});

describe('React 18 hydrates the document with the snow already running', () => {
  const START = `${settleScript()} window.snow = snowsettle.snowOn('.box', { count: 0, cover: 1, seed: 1 })`;
  const STYLE = 'body{margin:0}.box{margin:100px;width:200px;height:50px;background:red}';
  const SOURCES = ['/snow.js', '/react.js', '/react-dom.js'];

  /** Runs in the page. The app renders what the server sent, and then once more. */
  async function hydrate([sources, style, inHead, inBody]) {
    const h = React.createElement;
    const raw = (tag, text) => text && h(tag, { dangerouslySetInnerHTML: { __html: text } });
    const box = document.querySelector('.box');
    const errors = [];
    await new Promise((resolve) => {
      function App() {
        const [title, setTitle] = React.useState('Winter');
        React.useEffect(() => (title === 'Winter' ? setTitle('Sale') : resolve()), [title]);
        const scripts = sources.map((src) => h('script', { src, key: src }));
        const head = h('head', null, scripts, raw('style', style), raw('script', inHead));
        const body = h('body', null, h('div', { className: 'box' }), raw('script', inBody), h('p', null, title));
        return h('html', { lang: 'en' }, head, body);
      }
      ReactDOM.hydrateRoot(document, h(App), { onRecoverableError: ({ message }) => errors.push(message) });
    });
    return { errors, isServerNodeKept: box.isConnected };
  }

  test.each([
    ['from the head', START, null],
    ['from the middle of the body', null, START],
    ['after load', null, null],
    ['in a body that crops it', null, START, 'html,body{overflow-x:hidden}body{position:relative}'],
    ['in a body whose last child must stay the last', START, null, 'body>:last-child{margin-left:9px}'],
  ])('started %s', async (_, inHead, inBody, rules = '') => {
    const style = STYLE + rules;
    const script = (text) => (text ? `<script>${text}</script>` : '');
    const page = await site.open(
      `<!doctype html><html lang="en"><head>${tags(...SOURCES)}<style>${style}</style>${script(inHead)}</head>` +
        `<body><div class="box"></div>${script(inBody)}<p>Winter</p></body></html>`,
    );
    await page.waitForLoadState();
    await page.evaluate(`${inHead || inBody ? '' : START}; snow.ready`);
    // A framework may take its time to get there.
    await page.evaluate('pass(60_000)');
    await settle(page);

    expect(await page.evaluate(hydrate, [SOURCES, style, inHead, inBody])).toEqual({
      errors: [],
      isServerNodeKept: true,
    });
    expect(page.messages.filter((message) => !message.includes('React DevTools'))).toEqual([]);
    await settle(page);
    expect(countPixels(await snowPixels(page), [110, 96, 290, 99])).toBeGreaterThan(450);
  });
});
