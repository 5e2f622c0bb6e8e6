// The ways in that start from a bare copy of the repository.
import { spawn } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterAll, beforeAll, expect, inject, onTestFinished, test } from 'vitest';
import { launchChromium } from '../../scripts/chromium.js';
import { freePort, serveFolder } from '../../scripts/server.js';
import { ROOT } from '../../scripts/system.js';
import { createProject, install, serveProject } from '../support/project.js';
import { expectSettled } from '../support/scenarios.js';
import { RELEASE } from '../support/tiers.js';
import { copyTree, filesIn, run, userEnv } from '../support/tree.js';

const JEST_TEST = `test('loads', () => {
  expect(require('snowsettle').path('M0 0h2v2').lines).toEqual([[0, 0, 2, 0, 2, 2]]);
  expect(typeof require('snowsettle/page').snowOn).toBe('function');
  expect(typeof require('snowsettle/lazy').createSnow).toBe('function');
  require('snowsettle/element');
  if (typeof window === 'object') expect(customElements.get('snow-settle')).toBeDefined();
});`;

let browser;
beforeAll(async () => {
  browser = await launchChromium();
});
afterAll(() => browser?.close());

function bareCopy() {
  const tree = copyTree({ packages: false });
  onTestFinished(tree.remove);
  return tree.path;
}

/** Opens a page that must get a WebGL2 context drawing, with no error and no request beyond `site`. */
async function expectToDraw(site, path = '') {
  const page = await browser.newPage({ viewport: { width: 480, height: 360 } });
  const faults = [];
  page.on('pageerror', (error) => faults.push(error.message));
  page.on('response', (response) => response.status() >= 400 && faults.push(`${response.status()} ${response.url()}`));
  page.on('request', (request) => {
    const url = request.url();
    if (url.startsWith('http') && !url.startsWith(site)) faults.push(`request for ${url}`);
  });
  await page.addInitScript(() => {
    const { endTransformFeedback } = WebGL2RenderingContext.prototype;
    WebGL2RenderingContext.prototype.endTransformFeedback = function () {
      window.falling = true;
      endTransformFeedback.call(this);
    };
  });
  try {
    await page.goto(site + path, { timeout: 90_000 });
    const inWorker = () => page.workers()[0]?.evaluate(() => true);
    await expect
      .poll(async () => (await page.evaluate(() => window.falling)) ?? inWorker(), { message: path })
      .toBe(true);
    expect(faults, path).toEqual([]);
  } finally {
    await page.close();
  }
}

test('npm start installs what it lacks and serves the demo on --port', RELEASE, async () => {
  const port = await freePort();
  const options = { cwd: bareCopy(), env: userEnv, detached: true, stdio: 'ignore' };
  const npm = spawn('npm', ['start', '--', '--host', '127.0.0.1', '--port', port, '--strictPort'], options);
  onTestFinished(() => process.kill(-npm.pid));
  const site = `http://127.0.0.1:${port}/`;
  await expect.poll(async () => (await fetch(site)).ok, { timeout: 300_000, interval: 500 }).toBe(true);
  await expectToDraw(site);
});

test('a project that installed from a git URL gets snow that settles, and can load it in Jest', RELEASE, async () => {
  const repository = bareCopy();
  const git = (...args) => run(repository, 'git', '-c', 'user.name=test', '-c', 'user.email=test@localhost', ...args);
  await git('init');
  await git('add', '--all');
  await git('commit', '--no-gpg-sign', '--no-verify', '--message', 'Copy');

  const project = await createProject(`git+${pathToFileURL(repository)}`);
  onTestFinished(project.remove);
  const server = await serveProject(project);
  onTestFinished(server.close);
  const page = await browser.newPage();
  onTestFinished(() => page.close());
  await page.goto(server.url);
  expectSettled(await page.evaluate(() => runScenario('settling')));

  await install(project.path, 'jest@29.7.0', 'jest-environment-jsdom@29.7.0');
  writeFileSync(join(project.path, 'load.test.cjs'), JEST_TEST);
  for (const environment of ['node', 'jsdom']) {
    const args = ['node_modules/jest/bin/jest.js', '--json', `--env=${environment}`, '--testMatch', '**/load.test.cjs'];
    expect(JSON.parse(await run(project.path, process.execPath, ...args)).numPassedTests).toBe(1);
  }
});

test('the built demo and every example work from a sub-path', async () => {
  const { demo } = inject('builds');
  const pagesIn = (folder) => filesIn(folder).filter((file) => file.endsWith('.html'));
  const pages = pagesIn(demo);
  expect(pages).toEqual(['index.html', ...pagesIn(join(ROOT, 'src')).map((file) => `src/${file}`)]);

  const server = await serveFolder(demo, '/any/sub/path/');
  onTestFinished(server.close);
  for (const page of pages) await expectToDraw(server.url, page);
});
