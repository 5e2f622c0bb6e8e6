import { existsSync } from 'node:fs';
import { chromium } from 'playwright';
import { onPath } from './system.js';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome.exe'];
const USUAL_PLACES = [
  '/usr/bin/chromium',
  '/opt/google/chrome/chrome',
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  '/Applications/Chromium.app/Contents/MacOS/Chromium',
  'C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe',
  'C:\\Program Files (x86)\\Microsoft\\Edge\\Application\\msedge.exe',
];
const OFFLINE = ['--disable-quic', '--disable-background-networking', '--disable-component-update', '--disable-sync'];
/** Only one such flag counts, so this repeats those of Playwright's that matter here. */
const DISABLED_FEATURES = [
  'AvoidUnnecessaryBeforeUnloadCheckSync,DestroyProfileOnBrowserClose,HttpsUpgrades,LensOverlay,PaintHolding',
  'AimEnabled,MediaRouter,NetworkTimeServiceQuerying,OptimizationHints,PreconnectToSearch',
  // The address bar's own pages, which cost most of a second for every new window.
  'WebUIOmniboxPopup,WebUIOmniboxAimPopup',
];
const DRIVERS = {
  swiftshader: ['--use-angle=swiftshader', '--enable-unsafe-swiftshader'],
  llvmpipe: ['--use-gl=angle', '--use-angle=gl-egl', '--ignore-gpu-blocklist', '--enable-gpu'],
};

/** SNOW_CHROMIUM, else one from PATH, the usual places or Playwright. */
export function findChromium() {
  const chosen = process.env.SNOW_CHROMIUM;
  if (chosen && !existsSync(chosen)) throw new Error(`SNOW_CHROMIUM names ${chosen}, which does not exist`);
  return chosen || onPath(...NAMES) || [...USUAL_PLACES, chromium.executablePath()].find(existsSync);
}

/** Playwright's launch options for one of the software drivers. */
export function chromiumOptions(driver = process.env.SNOW_DRIVER || 'swiftshader') {
  if (!Object.hasOwn(DRIVERS, driver)) throw new Error(`The driver must be swiftshader or llvmpipe, not "${driver}"`);
  return {
    executablePath: findChromium(),
    args: [...OFFLINE, `--disable-features=${DISABLED_FEATURES}`, ...DRIVERS[driver]],
    // On a machine with a GPU, Mesa would otherwise pick that.
    env: { ...process.env, LIBGL_ALWAYS_SOFTWARE: '1' },
  };
}

/** `args` are added to the driver's. */
export function launchChromium({ driver, args = [] } = {}) {
  const options = chromiumOptions(driver);
  return chromium.launch({ ...options, args: [...options.args, ...args] });
}
