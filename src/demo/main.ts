import { Chrome } from './chrome.ts';
import { byId } from './dom.ts';
import { catchDrops, NO_PICTURE, refusalOf } from './drops.ts';
import { post, say } from './notice.ts';
import { blizzard } from './scenes/blizzard.ts';
import { draw } from './scenes/draw.ts';
import { gather } from './scenes/gather.ts';
import { geometry } from './scenes/geometry.ts';
import { exhibitOf, picture } from './scenes/picture.ts';
import { shader } from './scenes/shader.ts';
import { text } from './scenes/text.ts';
import { tree } from './scenes/tree.ts';
import { describeProblems, readLink, type SceneName } from './share/link.ts';
import { Show } from './show.ts';
import { reportReloads } from './views/reloads.ts';
import { Visit } from './visit.ts';

const SCENES = { tree, gather, blizzard, text, picture, draw, geometry, shader };

const chrome = new Chrome();
const visit = new Visit();
let show: Show | null = null;
let close = () => {};

function openBench(): () => void {
  let isOpen = true;
  let unmount = () => {};
  import('./bench/index.ts').then(
    ({ mountBench }) => {
      if (isOpen) unmount = mountBench(byId('bench'));
    },
    () => say('The benchmark could not be loaded. Check the connection and reload the page.'),
  );
  return () => {
    isOpen = false;
    unmount();
    byId('bench').replaceChildren();
  };
}

function openLocation(): void {
  close();
  post('');
  const { work, problems } = visit.arrive();
  const { scene } = work.link;
  document.body.dataset.scene = scene;
  byId('stage').hidden = scene === 'bench';
  byId('bench').hidden = scene !== 'bench';
  for (const anchor of document.querySelectorAll<HTMLAnchorElement>('nav a')) {
    if (anchor.search === `?scene=${scene}`) anchor.setAttribute('aria-current', 'page');
    else anchor.removeAttribute('aria-current');
  }

  show = scene === 'bench' ? null : new Show(SCENES[scene], work, (changes) => visit.edit(work, changes));
  close = show ? show.end.bind(show) : openBench();
  chrome.follow(show);
  say(describeProblems(problems));
  // For the console.
  Object.assign(window, { snow: show?.snow });
}

function go(scene: SceneName): void {
  if (scene === document.body.dataset.scene) return;
  history.pushState(null, '', `?scene=${scene}`);
  openLocation();
}

/** A scene that takes no picture gives way to the one that does, but only for a file which that can show. */
async function takePicture(file: Blob | undefined): Promise<void> {
  if (!file) return say(NO_PICTURE);
  if (!show?.act.take) {
    try {
      await exhibitOf(file);
    } catch (error) {
      return say(refusalOf(file, error));
    }
    go('picture');
  }
  show?.act.take?.(file);
}

for (const anchor of document.querySelectorAll<HTMLAnchorElement>('nav a[href^="?"]')) {
  anchor.addEventListener('click', (event) => {
    if (event.metaKey || event.ctrlKey || event.shiftKey || event.altKey) return;
    event.preventDefault();
    go(readLink(anchor).link.scene);
  });
}
catchDrops(takePicture);
addEventListener('popstate', openLocation);
if (import.meta.hot) reportReloads();
openLocation();
