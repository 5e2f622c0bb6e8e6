// Firefox and WebKit behind one small interface: `{ open, evaluate, runScenario, screenshot, close }`.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import puppeteer from 'puppeteer-core';
import { afterAll, beforeEach, vi } from 'vitest';
import { freePort } from '../../scripts/server.js';
import { onPath } from '../../scripts/system.js';

const FIREFOX_OFFLINE = {
  'app.update.enabled': false,
  'app.normandy.enabled': false,
  'browser.region.network.url': '',
  'datareporting.policy.dataSubmissionEnabled': false,
  'extensions.update.enabled': false,
  'media.gmp-manager.updateEnabled': false,
  'network.captive-portal-service.enabled': false,
  'network.connectivity-service.enabled': false,
  'network.dns.disablePrefetch': true,
  'network.prefetch-next': false,
  'toolkit.telemetry.enabled': false,
};

/** Firefox remarks on each read that waits, as those of `advance` do by design. */
const REMARKS = /getBufferSubData: .* pipeline stalls/;

/** Gives `use` a browser before each test of a suite: the same one, unless the last test has failed in it. */
export function useBrowser(launch, use) {
  let browser;
  afterAll(() => browser?.close());
  beforeEach(async ({ task, onTestFailed }) => {
    browser ??= await launch();
    use(browser);
    onTestFailed(async () => {
      console.warn(`A new browser follows "${task.name}": ${task.result.errors.at(-1).message}`);
      const failed = browser;
      browser = undefined;
      // One that has crashed cannot be asked to close, but its driver is ended all the same.
      await failed.close().catch(() => {});
    });
  });
}

/** Both browsers need an X display for WebGL, even when headless. */
export async function startDisplay() {
  const xvfb = spawn('Xvfb', ['-displayfd', '1', '-screen', '0', '1024x768x24'], {
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  const [number] = await once(xvfb.stdout, 'data');
  const env = { ...process.env, DISPLAY: `:${Number(number)}`, GDK_BACKEND: 'x11', LIBGL_ALWAYS_SOFTWARE: '1' };
  return { env, close: () => xvfb.kill() };
}

export async function launchFirefox(env, preferences = {}) {
  const browser = await puppeteer.launch({
    browser: 'firefox',
    executablePath: onPath('firefox-esr', 'firefox'),
    defaultViewport: { width: 800, height: 500 },
    extraPrefsFirefox: { ...FIREFOX_OFFLINE, 'webgl.force-enabled': true, ...preferences },
    timeout: 120_000,
    env,
  });
  // Firefox's WebGL warnings reach only its process output.
  let output = '';
  for (const stream of [browser.process().stdout, browser.process().stderr]) {
    stream.on('data', (text) => {
      output += text;
    });
  }
  const page = await browser.newPage();
  return {
    open: (url) => page.goto(url),
    evaluate: (expression) => page.evaluate(expression),
    async runScenario(...args) {
      const result = await page.evaluate((...args) => runScenario(...args), ...args);
      const warnings = output.match(/WebGL warning.*/g) ?? [];
      result.faults.push(...warnings.filter((line) => !REMARKS.test(line)));
      result.stalls = warnings.filter((line) => line.includes('getBufferSubData')).length;
      output = '';
      return result;
    },
    screenshot: async () => Buffer.from(await page.screenshot({ captureBeyondViewport: false })),
    close: () => browser.close(),
  };
}

export async function launchWebKit(env) {
  const port = await freePort();
  const driver = spawn('WebKitWebDriver', [`--port=${port}`], { env, stdio: 'ignore' });

  async function command(method, path, body) {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`WebKit: ${value.error}: ${value.message}`);
    return value;
  }

  try {
    await vi.waitFor(() => command('GET', '/status'), { timeout: 60_000 });
    const capabilities = { alwaysMatch: { timeouts: { script: 180_000 } } };
    const session = `/session/${(await command('POST', '/session', { capabilities })).sessionId}`;
    return {
      open: (url) => command('POST', `${session}/url`, { url }),
      evaluate: (expression) =>
        command('POST', `${session}/execute/sync`, { script: `return ${expression}`, args: [] }),
      runScenario: (...args) =>
        command('POST', `${session}/execute/sync`, { script: 'return runScenario(...arguments)', args }),
      screenshot: async () => Buffer.from(await command('GET', `${session}/screenshot`), 'base64'),
      close: () => command('DELETE', session).finally(() => driver.kill()),
    };
  } catch (error) {
    driver.kill();
    throw error;
  }
}
