// Installs what a command lacks: always the npm packages, and each need that is named, as in `install.js chromium`.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { hasLlvmpipe, OLD_LIBRARIES, onPath, outputOf, ROOT } from './system.js';

const linux = process.platform === 'linux';
const canUseApt = process.getuid?.() === 0 && onPath('apt-get');

const FONTS = [
  'DejaVu Sans',
  'FontAwesome',
  'Inter:variable=true',
  'Liberation Sans',
  'NanumGothic',
  'Noto Color Emoji',
];

const NEEDS = {
  chromium: {
    // Imported late: it needs Playwright, which may only just have been installed.
    present: async () => (await import('./chromium.js')).findChromium(),
    debian: 'chromium',
    otherwise: 'npx playwright install chromium --no-shell',
    advice: 'Install Chromium or Chrome, or set SNOW_CHROMIUM to its path.',
  },
  fonts: {
    present: () => !linux || FONTS.every(hasFont),
    debian:
      'fontconfig fonts-dejavu-core fonts-font-awesome fonts-inter-variable fonts-liberation fonts-nanum fonts-noto-color-emoji',
    advice: 'The tests of snow on text may fail without them.',
    optional: true,
  },
  llvmpipe: {
    present: hasLlvmpipe,
    debian: 'libegl1 libegl-mesa0 libgles2 libgl1 libgl1-mesa-dri',
    advice: "It is Mesa's software driver, and needs Linux. Without it Chromium uses SwiftShader, which is slower.",
    optional: true,
  },
  oldlibs: {
    present: () => Object.values(OLD_LIBRARIES).every(existsSync),
    debian: 'libjs-prototype libjs-mootools',
    advice: 'They are Prototype.js and MooTools, for the tests to load beside the snow.',
  },
  xvfb: { present: () => onPath('Xvfb'), debian: 'xvfb', advice: 'It needs Linux.' },
  firefox: { present: () => onPath('firefox-esr', 'firefox'), debian: 'firefox-esr', advice: 'Put Firefox on PATH.' },
  webkit: { present: () => onPath('WebKitWebDriver'), debian: 'webkit2gtk-driver', advice: 'It needs Linux.' },
};

function run(command) {
  console.log(`$ ${command}`);
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  return spawnSync(command, { cwd: ROOT, env, shell: true, stdio: 'inherit' }).status === 0;
}

function fail(message) {
  console.error(message);
  process.exit(1);
}

const hasFont = (family) => outputOf('fc-list', family, 'family') !== '';
const readJson = (path) => existsSync(join(ROOT, path)) && JSON.parse(readFileSync(join(ROOT, path), 'utf8'));

function hasPackages() {
  const { dependencies, devDependencies } = readJson('package.json');
  const { packages } = readJson('package-lock.json');
  return Object.keys({ ...dependencies, ...devDependencies }).every((name) => {
    const installed = readJson(`node_modules/${name}/package.json`);
    return installed && installed.version === packages[`node_modules/${name}`]?.version;
  });
}

if (!hasPackages() && !run('npm install --no-save --include=dev --ignore-scripts --no-audit --no-fund')) {
  fail('The npm packages could not be installed; the reason is above.');
}

process.on('uncaughtException', (error) => fail(error.message));

const names = process.argv.slice(2);
const lacking = [];
for (const name of names) if (!(await NEEDS[name].present())) lacking.push(NEEDS[name].debian);
if (canUseApt && lacking.length > 0) {
  run('apt-get update -qq');
  run(`apt-get install -qq --yes --no-install-recommends -o DPkg::Lock::Timeout=300 ${lacking.join(' ')}`);
}

for (const name of names) {
  const { present, debian, otherwise, advice, optional } = NEEDS[name];
  if (otherwise && !(await present())) run(otherwise);
  if (await present()) continue;
  const message = `Could not find or install ${name}. ${advice}\nOn Debian: sudo apt-get install ${debian}`;
  if (optional) console.warn(message);
  else fail(message);
}
