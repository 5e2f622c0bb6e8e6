import { spawnSync } from 'node:child_process';
import { expect, onTestFinished, test } from 'vitest';
import { ROOT } from '../../scripts/system.js';
import { scratchFolder } from '../support/tree.js';

/** Runs the installer with nothing on PATH, so that it has no means to install. */
function install(need, env = {}) {
  const { path, remove } = scratchFolder();
  onTestFinished(remove);
  const options = { cwd: ROOT, env: { PATH: path, ...env }, encoding: 'utf8' };
  return spawnSync(process.execPath, ['scripts/install.js', need], options);
}

test('a browser that cannot be had fails the command, with what to do', () => {
  expect(install('webkit')).toMatchObject({ status: 1, stderr: expect.stringContaining('install webkit2gtk-driver') });
});

test('SNOW_CHROMIUM is taken as it is, and named when it is wrong', () => {
  expect(install('chromium', { SNOW_CHROMIUM: process.execPath })).toMatchObject({ status: 0, stdout: '' });
  const stderr = 'SNOW_CHROMIUM names nowhere, which does not exist\n';
  expect(install('chromium', { SNOW_CHROMIUM: 'nowhere' })).toMatchObject({ status: 1, stderr });
});
