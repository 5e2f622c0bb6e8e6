import { Chrome } from './chrome.ts';
import { byId } from './dom.ts';
import { post, say } from './notice.ts';
import { blizzard } from './scenes/blizzard.ts';
import { draw } from './scenes/draw.ts';
import { geometry } from './scenes/geometry.ts';
import { picture } from './scenes/picture.ts';
import { shader } from './scenes/shader.ts';
import { text } from './scenes/text.ts';
import { tree } from './scenes/tree.ts';
import { type Content, describeProblems, readLink } from './share/link.ts';
import { Show } from './show.ts';
import { reportReloads } from './views/reloads.ts';

const SCENES = { tree, blizzard, text, picture, draw, geometry, shader };

const chrome = new Chrome();
/** Outlives each scene, so that a look at another one does not cost the visitor their drawing. */
const content: Content = {};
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
  const { link, problems } = readLink(location);
  const { scene } = link;
  document.body.dataset.scene = scene;
  byId('stage').hidden = scene === 'bench';
  byId('bench').hidden = scene !== 'bench';
  for (const anchor of document.querySelectorAll<HTMLAnchorElement>('nav a')) {
    anchor.ariaCurrent = anchor.search === `?scene=${scene}` ? 'page' : null;
  }
  document.querySelector('[aria-current]')?.scrollIntoView({ block: 'nearest', inline: 'nearest' });

  const show =
    scene === 'bench' ? null : new Show(SCENES[scene], { ...link, content: Object.assign(content, link.content) });
  close = show ? () => show.end() : openBench();
  chrome.follow(show);
  say(describeProblems(problems));
  // For the console.
  Object.assign(window, { snow: show?.snow });
}

for (const anchor of document.querySelectorAll<HTMLAnchorElement>('nav a[href^="?"]')) {
  anchor.addEventListener('click', (event) => {
    if (event.metaKey || event.ctrlKey || event.shiftKey || event.altKey) return;
    event.preventDefault();
    history.pushState(null, '', anchor.href);
    openLocation();
  });
}
addEventListener('popstate', openLocation);
if (import.meta.hot) reportReloads();
openLocation();
