// A canvas among a page's styles. Each `…In` function runs in the page, in any browser, so it refers to nothing outside.

/** The styles of a canvas's parent and of the canvas itself. */
export const LAYOUTS = {
  plain: ['', ''],
  'padding and a border': ['', 'padding:40px 0 0 30px;border:9px solid'],
  'a border box': ['', 'box-sizing:border-box;width:240px;height:160px;padding:50px 10px 10px 30px'],
  mirrored: ['', 'transform:scaleX(-1)'],
  'turned in a mirrored parent': ['scale:-1 1', 'rotate:30deg;padding:12px;transform-origin:0 0'],
  'skewed and scaled': ['transform:skewX(20deg);rotate:180deg', 'scale:.6 1.3'],
  'in perspective': ['perspective:300px', 'transform:rotateY(45deg)'],
  zoomed: ['zoom:1.5', 'padding:20px;border:4px solid;rotate:90deg'],
};

/** Brushes the same stretch of a pile in each layout, in a shadow root on a scrolled page. Gives the gap's two ends. */
export async function brushIn({ createSnow, path }, layouts) {
  const host = document.body.appendChild(document.createElement('div'));
  host.style.cssText = 'padding:300px 100px 2000px;transform:translateX(7px)';
  const parent = host.attachShadow({ mode: 'closed' }).appendChild(document.createElement('div'));
  const [canvas, twin, mark] = ['canvas', 'div', 'div'].map((tag) => document.createElement(tag));
  twin.append(mark);
  parent.append(canvas);
  scrollTo(0, 200);

  const gaps = {};
  const snow = createSnow({ canvas, seed: 1, count: 0, cover: 1, pointer: true, autoplay: false });
  for (const [name, [outer, own]] of Object.entries(layouts)) {
    parent.style.cssText = `width:300px;${outer}`;
    twin.style.cssText = canvas.style.cssText = `display:block;pointer-events:none;width:200px;height:100px;${own}`;
    // Where the browser itself puts these points of such a box.
    parent.prepend(twin);
    canvas.style.display = 'none';
    const places = [50, 65, 80].map((x) => {
      mark.style.cssText = `position:relative;width:0;left:${x}px;top:25px`;
      const box = mark.getBoundingClientRect();
      // A browser without `currentCSSZoom` gives places on the page unzoomed.
      const zoom = mark.currentCSSZoom ? 1 : +getComputedStyle(parent).zoom;
      return { x: box.x * zoom, y: (box.y + scrollY) * zoom - scrollY };
    });
    twin.remove();
    canvas.style.display = 'block';

    const surface = snow.add(path('M5 30h190v10H5z'));
    for (const { x, y } of places) {
      document.body.dispatchEvent(new PointerEvent('pointermove', { clientX: x, clientY: y }));
      await snow.advance(0.1);
    }
    document.body.dispatchEvent(Object.assign(new Event('touchend'), { touches: [] }));
    const columns = [...snow.settled()].filter((_, i) => i % 3 === 0);
    gaps[name] = [Math.max(...columns.filter((x) => x < 65)), Math.min(...columns.filter((x) => x >= 65))];
    // Its snow would fall on the next one.
    snow.clear();
    surface.remove();
  }
  snow.destroy();
  host.remove();
  scrollTo(0, 0);
  return gaps;
}

/** The layouts whose gap is not the plain one's. */
export function misplaced(gaps) {
  const [from, to] = gaps.plain;
  if (!(from < 52 && to > 78)) return [['plain', gaps.plain]];
  return Object.entries(gaps).filter(([, gap]) => !(Math.abs(gap[0] - from) < 3 && Math.abs(gap[1] - to) < 3));
}

export const THEME = 'color:red;color-scheme:dark;--ice:blue;--Text:currentColor;--channels:0 255 0';
/** Each colour under that theme, as the channels that it lights. */
export const COLORS = {
  currentColor: 'r',
  'var(--ice)': 'b',
  'var(--Text)': 'r',
  'var(--none, var(--nor, yellow))': 'rg',
  'rgb(var(--channels))': 'g',
  'color-mix(in srgb, CURRENTCOLOR, var(--ice))': 'rb',
  'light-dark(yellow, var(--ice))': 'b',
  CanvasText: 'rgb',
};

/** Draws a pile in each colour. Gives the channels that it lights, and all that the page could have noticed. */
export async function tintIn({ createSnow, path }, theme, colors, own = '') {
  const parent = document.body.appendChild(document.createElement('div'));
  const canvas = parent.appendChild(document.createElement('canvas'));
  parent.style.cssText = theme;
  canvas.style.cssText = `${own};width:60px!important;height:40px!important`;
  const noticed = [];
  const onError = ({ message }) => noticed.push(message);
  const snow = createSnow({ canvas, seed: 1, count: 0, cover: 1, pixelRatio: 1, autoplay: false, onError });
  snow.add(path('M0 30h60v10H0z'));
  await snow.advance(0);
  const observer = new MutationObserver((records) => noticed.push(...records.map(({ type }) => type)));
  observer.observe(parent, { attributes: true, childList: true, subtree: true });

  const lit = {};
  for (const color of colors) {
    snow.set({ color });
    await snow.advance(0);
    const context = document.createElement('canvas').getContext('2d');
    context.drawImage(canvas, 0, 0);
    const pixel = context.getImageData(30, 25, 1, 1).data;
    lit[snow.settings.color] = [...'rgb'].filter((_, i) => pixel[i] > 60).join('');
  }
  noticed.push(...document.getAnimations().map(String));
  observer.disconnect();
  snow.destroy();
  parent.remove();
  return { lit, noticed };
}

/** As the overlay has them: no rule of the page, and no animation, can change such a canvas. */
export const PINNED = 'all:initial!important;color:inherit!important';
