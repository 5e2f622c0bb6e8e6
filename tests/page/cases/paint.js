// What is painted is not the box.
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { PNG } from 'pngjs';

/** A PNG in the colour of targets, clear wherever not `isSolid(x, y)`. */
function pngOf(width, height, isSolid) {
  const png = new PNG({ width, height });
  for (let i = 0; i < width * height; i++) {
    if (isSolid(i % width, Math.floor(i / width))) png.data.writeUInt32BE(0x660000ff, 4 * i);
  }
  return PNG.sync.write(png);
}

const svgOf = (attributes, content) => `<svg xmlns="http://www.w3.org/2000/svg" ${attributes}>${content}</svg>`;
const HUT = 'M0 10 10 6l10 4v10H0z';
const FILES = {
  '/hill.png': pngOf(100, 100, (x, y) => y > 40 + Math.abs(x - 40) / 3),
  '/large.png': pngOf(1000, 1000, (x, y) => y > 30 + x / 3),
  '/photo.png': pngOf(100, 100, () => true),
  '/hut.svg': svgOf('viewBox="0 0 20 20"', `<path fill="#600" d="${HUT}"/>`),
};

/** Cells of 100 px at a pitch of 130, in rows that are 160 apart. */
const GRID = `body{display:grid;grid:auto-flow 100px/repeat(6,100px);gap:60px 30px;padding:40px 20px;font-size:50px}
  body>*{box-sizing:border-box;min-width:0}`;
const cells = (...styles) => styles.map((style) => `<div class="snowy" style="${style}"></div>`).join('');
/** The judge sees the skyline of the first row. This has it look for snow in each of the first `count` cells. */
const firstCells = (count) =>
  Array.from({ length: count }, (_, i) => {
    const [x, y] = [20 + 130 * (i % 6), 40 + 160 * Math.floor(i / 6)];
    return [x, y - 25, x + 100, y + 100];
  });
/** Tests write their styles and scripts inline. All else is as strict as the manual promises. */
const STRICT = {
  headers: {
    'content-security-policy':
      "default-src 'self'; img-src 'self' blob:; style-src 'unsafe-inline'; script-src 'self' 'unsafe-inline' 'unsafe-eval'",
  },
  script: `addEventListener('securitypolicyviolation', (event) => warnings.push(event.violatedDirective));`,
};

/** A mantle lies deep in its shape, where the verdict allows no snow. */
const WITHOUT_MANTLES = `for (const svg of document.querySelectorAll('svg')) svg.dataset.snowDrape = 3`;

export default {
  'gradient-underline': {
    isBasic: true,
    css: `h1{margin:60px}
      a{background:linear-gradient(#600,#600) 0 100%/0 4px no-repeat}
      a:hover,.on{background-size:100% 4px}`,
    body: `<h1 class="snowy"><a>new season</a></h1>
      <h1 class="snowy"><a class="on">more news</a></h1>`,
  },
  'pseudo-elements': {
    isBasic: true,
    css: `.icon{display:inline-block;margin:60px}
      .icon::before{content:"\\2302\\2588";font:120px "DejaVu Sans"}
      .cut{margin:0 420px;height:160px;clip-path:polygon(0 40%,50% 20%,100% 40%,100% 100%,0 100%)}`,
    body: `<i class="snowy icon"></i>
      <div class="snowy box cut"></div>`,
  },
  'svg-external-sprite': {
    isBasic: true,
    files: {
      '/sprite.svg': `<svg xmlns="http://www.w3.org/2000/svg"><symbol id="hut" viewBox="0 0 20 20"><path d="M0 8 10 4l10 4v12H0z"/></symbol></svg>`,
    },
    css: `svg{margin:80px 40px;fill:#600}`,
    script: WITHOUT_MANTLES,
    body: `<svg class="snowy" width="200" height="200"><use href="sprite.svg#hut"/></svg>
      <svg class="snowy" width="200" height="200" viewBox="0 0 20 20"><path d="M0 8 10 4l10 4v12H0z"/></svg>`,
  },
  'backgrounds and borders': {
    ...STRICT,
    files: FILES,
    css: GRID,
    body: cells(
      'background:linear-gradient(#0000 50%,#600 0)',
      'background:url(hill.png)',
      'background:url(hut.svg) bottom/60px no-repeat',
      'background:#600 content-box;padding:35px 10px 0;border-radius:50px',
      'border:solid #0000;border-width:0 50px;border-bottom:30px solid #600',
      'border:12px solid #600;border-top:0;border-radius:0 0 20px 20px',
      'background:url(large.png) 0 0/cover',
      'background:url(large.png) -100px -20px no-repeat',
      'background:radial-gradient(circle at 50% 70%,#600 30px,#0000 0)',
      'border:10px solid;border-image:linear-gradient(#0000 50%,#600 0) 10',
      'background:#600 padding-box;border-top:40px solid #0000',
      'background:linear-gradient(#600,#600) 0 0/50% 10px content-box no-repeat;padding:40px 0 0 30px',
      'border-bottom:3px solid',
      'border:8px solid;border-image:linear-gradient(#600,#600) 1/8px/14px',
      'background:repeating-linear-gradient(90deg,#600 0 30px,#0000 0 70px)',
      'background:-webkit-image-set(url(hill.png) 2x) bottom no-repeat',
      'background:linear-gradient(#600,#800);border-radius:50%',
      'background:url(hill.png),linear-gradient(#600,#600) text',
    ),
    snowy: firstCells(18),
  },
  'clip paths and masks': {
    ...STRICT,
    files: FILES,
    css: `${GRID}div{background:#600}`,
    body: `${cells(
      'clip-path:circle(35% at 50% 65%)',
      'clip-path:inset(40% 10px 0 round 20px)',
      "clip-path:path('M0 60 50 40 100 60V100H0z')",
      'clip-path:url(#share)',
      '-webkit-mask:url(hill.png)',
      '-webkit-mask:linear-gradient(#0000 50%,#000 0)',
      'clip-path:polygon(0 30%,100% 0,100% 100%,0 100%) content-box;padding:40px 10px 0',
      'clip-path:content-box;padding-top:40px;border-radius:50px',
      'clip-path:url(#pixels)',
      '-webkit-mask:url(hut.svg) bottom/70px no-repeat',
      '-webkit-mask:url(hill.png) 0 0/100% 100% content-box no-repeat;padding:30px 20px 0',
      'clip-path:inset(0 40% 0 0);-webkit-mask:url(hill.png)',
      'clip-path:shape(from 0 60%,curve to 100% 60% with 50% 20%,vline to 100%,hline to 0,close)',
      'clip-path:ellipse(50% 25%)',
      'mask:linear-gradient(#000,#000) top/100% 40px no-repeat exclude,linear-gradient(#000,#000)',
    )}
      <p><b class="snowy" style="position:absolute;padding:50px;background:#600;clip:rect(40px,80px,auto,auto)"></b></p>
      <svg width="0" height="0"><clipPath id="share" clipPathUnits="objectBoundingBox"><path d="M0 .6 1 .4V1H0z"/></clipPath>
        <clipPath id="pixels"><circle cx="50" cy="70" r="30"/></clipPath></svg>`,
    snowy: firstCells(16),
  },
  'backgrounds and masks that are out of sight': {
    css: `${GRID}div{--ink:linear-gradient(#600,#600) no-repeat}`,
    body: cells(
      'background:var(--ink) -100px 0',
      'background:var(--ink) 0 0/100% 0,var(--ink) bottom/100% 20px',
      'background:#600;-webkit-mask:var(--ink) 0 0/0 100%',
      'background:#600;-webkit-mask:var(--ink) 0 100px',
    ),
  },
  'marks and letters': {
    css: `body{padding:20px;font-size:70px}p{margin-bottom:30px}.row{display:flex;gap:40px;align-items:start}
      mark{color:inherit;background:linear-gradient(#0000 62%,#600 0)}
      .half{background:linear-gradient(#600,#600) 0 80%/50% 5px no-repeat}`,
    body: `<div class="row"><p class="snowy"><mark>HIM</mark></p>
        <p class="snowy" style="border-bottom:4px solid;line-height:.75;margin-top:20px">gypsy</p>
        <p class="snowy" style="border-left:8px solid;padding-left:30px">HE</p></div>
      <div class="row"><p class="snowy" style="width:260px"><a class="half">HEM THE</a></p>
        <p class="snowy" style="background:linear-gradient(#600,#800);-webkit-background-clip:text;color:#0000">ace</p>
        <p class="snowy" style="border-top:2px solid;padding:30px 40px">T</p></div>`,
    snowy: [
      [20, 150, 200, 175],
      [20, 240, 200, 265],
    ],
  },
  'what is in a box': {
    css: `${GRID}body{row-gap:80px;padding-top:70px}.card{position:relative;background:#600;font-size:30px}
      .card b{display:block;width:44px;height:44px;border-radius:50%;background:#600}
      .flip{position:relative;transform-style:preserve-3d;transform:rotateY(180deg)}
      .flip p{position:absolute;inset:0;backface-visibility:hidden}
      button,input,select{background:#600;border-color:#600;color:#600;accent-color:#600;margin:0}
      fieldset{border:3px solid;margin:0;padding:0}legend{height:60px;padding:0}caption{height:40px}`,
    body: `<div class="snowy card"><p><b style="position:absolute;top:-26px;right:-10px"></b></p>Hi</div>
      <div class="snowy card" style="display:flow-root"><b style="margin:-30px auto"></b></div>
      <div class="snowy" style="display:contents"><p>He</p>Hi</div>
      <div class="snowy flip"><p>TT</p><p style="top:45px;transform:rotateY(180deg)">ace</p></div>
      <div class="snowy">E<span style="opacity:0">E</span><b style="display:block;visibility:hidden;background:#600">E</b></div>
      <button class="snowy"></button><input class="snowy" value="text"><select class="snowy"><option>One</select>
      <fieldset class="snowy"><legend></legend></fieldset>
      <table class="snowy" style="background:#600"><caption></caption><td></table>
      <details class="snowy" style="font-size:30px"><summary style="display:block">EH</summary><p class="box"></p></details>`,
    snowy: [0, 1, 2, 3, 4, 5].map((i) => [20 + 130 * i, 230, 120 + 130 * i, 300]),
  },
  'inline SVG': {
    ...STRICT,
    files: {
      ...FILES,
      '/face.ttf': () => readFileSync(execFileSync('fc-match', ['-f', '%{file}', 'DejaVu Serif:bold'])),
      '/icons.svg': `<?xml version="1.0"?>${svgOf(
        'style="display:none"',
        `<symbol id="empty"/><symbol id="a" viewBox="0 0 20 20"><use href="#b"/></symbol>
        <symbol id="b" viewBox="0 0 20 20"><path style="stroke:none" d="${HUT}"/></symbol>
        <symbol id="c" viewBox="0 0 20 20"><circle cx="10" cy="14" r="6"/></symbol>`,
      )}`,
    },
    css: `@font-face{font-family:Face;src:url(face.ttf)}${GRID}svg{fill:#600;width:100px;height:100px}`,
    script: WITHOUT_MANTLES,
    body: `<svg class="snowy"><use href="icons.svg#a"/><path id="b" d="M0 95h100v5H0z"/></svg>
      <svg class="snowy"><use xlink:href="/icons.svg#c"/></svg>
      <svg class="snowy" viewBox="0 0 10 10" style="overflow:visible"><path d="M-1-1 5-2l6 1v9H-1z"/></svg>
      <svg class="snowy"><image href="hill.png" width="100" height="100"/></svg>
      <svg class="snowy" viewBox="0 0 50 50"><text x="25" y="40" text-anchor="middle" font-size="26" font-family="Face">Te</text></svg>
      <svg class="snowy" style="padding:20px 10px 0"><path d="M-50-50 150 60v90H-50z"/></svg>
      <svg class="snowy" viewBox="0 0 1000 1000"><image href="large.png" width="1000" height="1000"/></svg>
      <svg class="snowy"><image href="hut.svg" width="100" height="100"/></svg>
      <svg class="snowy"><text font-size="40" font-family="Face"><tspan y="40">HE</tspan> <tspan x="20" y="95">me</tspan></text></svg>`,
    snowy: firstCells(9),
  },
  'outlines that cannot be had': {
    files: FILES,
    css: `${GRID}svg{fill:#600;width:100px;height:100px}`,
    body: `<svg class="snowy"><image href="$OTHER_ORIGIN/hill.png" width="100" height="100"/></svg>
      <div class="snowy" style="background:url($OTHER_ORIGIN/hill.png) bottom/80px no-repeat"></div>
      <svg class="snowy"><path d="M0 40h40v60H0z"/>
        <foreignObject x="60" y="40" width="40" height="60"><div class="box"></div></foreignObject></svg>
      <img class="snowy" src="$OTHER_ORIGIN/photo.png" width="100" height="100" style="object-fit:cover">
      <div class="snowy" style="background:url($OTHER_ORIGIN/photo.png) 0 0/cover"></div>
      <video class="snowy" style="width:100px;height:100px;outline:50px solid #600;outline-offset:-50px"></video>
      <img class="snowy" id="logo" src="$OTHER_ORIGIN/hill.png">`,
    bare: [
      [10, 0, 260, 150],
      [335, 0, 390, 150],
      [0, 160, 800, 500],
    ],
    warns: [
      /<svg.*cross-origin .*hill\.png: serve it from this origin/,
      /<div.*hill\.png, so gets no snow: serve it from this origin/,
      /<svg.*<foreignObject>: draw that in SVG/,
      /<img.*its box gets the snow: .* crossorigin attribute/,
      /<img id="logo".*so gets no snow: .* crossorigin attribute/,
      /<div.*photo\.png, so its box gets the snow/,
    ],
  },
  'a target restyled by focus within its group': {
    css: `.group{margin:60px}.group:focus-within .box{border-radius:50%}`,
    body: `<div class="group"><div><div class="snowy box"></div></div><div><p tabindex="0" style="outline:0;height:9px"></p></div></div>`,
    act: `document.querySelector('p').focus()`,
  },
  'a ring, a slider and a filter': {
    css: `body{display:flex;gap:40px;align-items:start;padding:80px 20px}input{accent-color:#600;width:200px}
      a{padding:16px 30px;font-size:40px;border-radius:10px;box-shadow:0 0 #0000,inset 0 0 0 3px #600}`,
    body: `<a class="snowy">More</a><input class="snowy" type="range" value="100">
      <div class="snowy box" style="filter:opacity(0)"></div>`,
    bare: [[200, 0, 800, 500]],
    warns: [/<input.* as the browser draws it/],
  },
  'invert-dark-mode': {
    isBasic: true,
    css: `body{display:flow-root;min-height:100vh;background:#fff;color:#9ff;filter:invert(1)}.box{background:#9ff}
      img,video,canvas{filter:invert(1)}`,
    body: '<h1 class="snowy" style="margin:60px 60px 40px">Winter</h1><div class="snowy box" style="margin-left:420px"></div>',
  },
  'a root that is inverted during the visit, with its hues turned back': {
    css: '.dark{background:#fff;filter:invert(1) hue-rotate(180deg)}.dark .box{background:#fcc}',
    body: '<div class="snowy box" style="margin:99px"></div><div class="snowy box" style="position:fixed;right:9px"></div>',
    act: `document.documentElement.className = 'dark'`,
  },
};
