// The demo's scenes as a visitor gets them, with `adaptive` on.
import { VIEWPORT } from './arena.js';
import { figure, line } from './lines.js';
import { median } from './race.js';

const OTHERS = ['text', 'picture', 'draw', 'geometry'];
const ROUNDS = 3;

async function rateOf({ browser, url }, scene) {
  const page = await browser.newPage({ viewport: VIEWPORT });
  await page.goto(`${url}index.html?scene=${scene}&seed=1`);
  await page.waitForFunction(() => window.snow?.stats().time > 4);
  const rate = await page.evaluate(async () => {
    let frames = 0;
    snow.onFrame(() => frames++);
    const start = performance.now();
    await new Promise((resolve) => setTimeout(resolve, 3000));
    return (1000 * frames) / (performance.now() - start);
  });
  await page.close();
  return rate;
}

export async function scenes(arena) {
  const rounds = [];
  for (let round = 0; round < ROUNDS; round++) {
    const others = [];
    for (const scene of OTHERS) others.push(await rateOf(arena, scene));
    rounds.push({ tree: await rateOf(arena, 'tree'), others: median(others) });
  }
  const ratio = median(rounds.map(({ tree, others }) => tree / others));
  const [tree, others] = ['tree', 'others'].map((key) => figure(median(rounds.map((round) => round[key]))));
  return [
    line(
      'Frames a second, `tree` / the median of four other scenes',
      '≥ 0.9',
      `${figure(ratio)} (${tree} and ${others})`,
      ratio >= 0.9,
    ),
  ];
}
