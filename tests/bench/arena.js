import { spawnSync } from 'node:child_process';
import { existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { PNG } from 'pngjs';
import { build, preview } from 'vite';
import glsl from 'vite-plugin-glsl';
import { ROOT } from '../../scripts/system.js';

const HERE = join(ROOT, 'tests/bench');
const CAMPAIGN = 'src/demo/examples/campaign.html';
const PAGES = {
  plain: 'tests/bench/page/index.html',
  large: 'tests/bench/page/large.html',
  campaign: CAMPAIGN,
  demo: 'index.html',
};
export const VIEWPORT = { width: 1280, height: 720 };

const readJson = (path) => existsSync(join(HERE, path)) && JSON.parse(readFileSync(join(HERE, path), 'utf8'));
export const PEERS = readJson('package.json').dependencies;

export function installPeers() {
  const installed = ([name, version]) => readJson(`node_modules/${name}/package.json`).version === version;
  if (Object.entries(PEERS).every(installed)) return;
  const options = { cwd: HERE, shell: true, stdio: 'inherit' };
  const { status } = spawnSync('npm ci --ignore-scripts --no-audit --no-fund', options);
  if (status !== 0) throw new Error('The peers could not be installed; the reason is above.');
}

export function installLlvmpipe() {
  const { status } = spawnSync(process.execPath, [join(ROOT, 'scripts/install.js'), 'llvmpipe'], {
    stdio: 'inherit',
  });
  if (status !== 0) throw new Error('There is no llvmpipe here. Add --drivers swiftshader.');
}

/** Gives the campaign page to the benchmark, in place of the page's own script. */
const takeOverCampaign = {
  name: 'take-over-campaign',
  transformIndexHtml: {
    order: 'pre',
    handler: (html, { path }) =>
      path.endsWith(CAMPAIGN)
        ? html.replace(
            /<script type="module".*?<\/script>/s,
            '<script type="module" src="/tests/bench/page/campaign.js"></script>',
          )
        : html,
  },
};

/** Builds these kinds of page as for production, and serves them on loopback. */
export async function serveArena(kinds) {
  const outDir = mkdtempSync(join(tmpdir(), 'snowsettle-bench-'));
  const input = kinds.map((kind) => join(ROOT, PAGES[kind]));
  await build({
    root: ROOT,
    configFile: false,
    logLevel: 'error',
    plugins: [glsl({ removeDuplicatedImports: true }), takeOverCampaign],
    // Names are kept, for profiles.
    build: { outDir, minify: false, rolldownOptions: { input } },
  });
  // An isolated page gets a clock of 5 µs instead of 100.
  const headers = { 'Cross-Origin-Opener-Policy': 'same-origin', 'Cross-Origin-Embedder-Policy': 'require-corp' };
  const server = await preview({
    configFile: false,
    logLevel: 'error',
    build: { outDir },
    preview: { host: '127.0.0.1', port: 0, headers },
  });
  return {
    url: server.resolvedUrls.local[0],
    async close() {
      await server.close();
      rmSync(outDir, { recursive: true, force: true });
    },
  };
}

/** One contestant in a tab of its own, so that its heap and its garbage are its own too. */
export class Tab {
  static async open({ browser, url, viewport = VIEWPORT }, kind = 'plain') {
    const page = await browser.newPage({ viewport });
    page.on('pageerror', (error) => console.error(error));
    await page.goto(url + PAGES[kind]);
    await page.waitForFunction(() => window.bench);
    return new Tab(page);
  }

  static async enter(arena, name, count, kind) {
    const tab = await Tab.open(arena, kind);
    await tab.call('enter', name, count);
    return tab;
  }

  constructor(page) {
    this.page = page;
  }

  call(method, ...args) {
    return this.page.evaluate(([method, args]) => window.bench[method](...args), [method, args]);
  }

  /** Flakes over each pixel of the screen, on average. It follows from the share of pixels that stay black. */
  async layers() {
    const { data } = PNG.sync.read(await this.page.screenshot({ timeout: 120_000 }));
    let black = 1;
    for (let i = 2; i < data.length; i += 4) black += Number(data[i] === 0);
    return Math.log(data.length / 4 / black);
  }

  close() {
    return this.page.close();
  }
}

/** Opens a tab for each `[name, count]`, and closes them after `use`. */
export async function withTabs(arena, entrants, use) {
  const tabs = [];
  for (const entrant of entrants) tabs.push(await Tab.enter(arena, ...entrant));
  const result = await use(tabs);
  for (const tab of tabs) await tab.close();
  return result;
}
