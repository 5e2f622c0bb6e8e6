// Text is not drawn as its font alone says.
import { fontFile } from '../support/fonts.js';

/** The skyline is judged, so what varies stands side by side. The rows below it are judged for stray snow. */
const ROWS = `body{padding:30px 16px}section{display:flex;align-items:start;gap:16px;margin-bottom:36px}section>*{flex:none}`;
const row = (...cells) => `<section>${cells.join('')}</section>`;
const cell = (text, style = '', attributes = '') => `<p class="snowy" style='${style}' ${attributes}>${text}</p>`;

const VARIABLE = { '/variable.ttf': () => fontFile('Inter:variable=true', /roman/) };

export default {
  'font-features': {
    isBasic: true,
    css: `h1{margin:30px 50px;font-family:"DejaVu Serif"}`,
    body: `<h1 class="snowy" style="font-variant-caps:all-small-caps">Holiday Hill</h1>
      <h1 class="snowy" style="font-variant:small-caps tabular-nums">Holiday Hill</h1>
      <h1 class="snowy" style="font-variant:small-caps">Holiday Hill</h1>`,
  },
  'first-letter': {
    isBasic: true,
    css: `h1{margin:40px 60px;font-size:70px}
      .a::first-letter{font-size:190px}
      .b::first-line{text-transform:uppercase}`,
    body: `<h1 class="snowy a">Tinsel town</h1>
      <h1 class="snowy b">warm socks</h1>`,
  },
  'text-stroke': {
    isBasic: true,
    css: `h1{margin:60px;font-size:130px;-webkit-text-stroke:24px #600;paint-order:stroke;letter-spacing:16px}`,
    body: `<h1 class="snowy">Frost</h1>`,
  },
  'split-letters': {
    isBasic: true,
    css: `h1{margin:100px 60px}
      span{display:inline-block}
      span:nth-child(odd){transform:rotate(-14deg) translateY(-10px)}
      span:nth-child(even){transform:scale(1.5)}`,
    body: `<h1 class="snowy" style="letter-spacing:22px"><span>H</span><span>O</span><span>L</span><span>L</span><span>Y</span></h1>`,
  },
  'page-language': {
    isBasic: true,
    lang: 'ja',
    css: `h1{margin:60px;font:700 110px/130px sans-serif}`,
    body: `<h1 class="snowy">冬のセール Hill</h1>`,
  },
  'features-and-axes': {
    css: `${ROWS}@font-face{font-family:Web;src:url(/variable.ttf);font-weight:100 900}p{font:600 76px/90px Web}`,
    files: VARIABLE,
    headers: { 'content-security-policy': "default-src 'self' 'unsafe-inline'; img-src 'self' blob:" },
    body:
      row(
        cell('1171', 'font-variant-numeric:tabular-nums'),
        cell('1/2', 'font-feature-settings:"frac"'),
        cell('Hill', 'font-variation-settings:"wght" 900'),
        cell('H23', 'font-feature-settings:"subs"'),
        cell('Ill', 'font-feature-settings:"ss02"'),
      ) +
      row(
        cell('office', 'font-family:"DejaVu Serif";font-variant-ligatures:none'),
        cell('AVATo', 'font-family:"Liberation Sans";font-kerning:none'),
        cell('Hill', 'font-family:"DejaVu Sans";font-stretch:condensed'),
      ) +
      row(cell('Tall', 'font-size-adjust:.7'), cell('Lean', 'font-style:italic'), cell('Wide', 'letter-spacing:.2em')),
    act: 'await document.fonts.ready',
  },
  'case-and-script': {
    css: `${ROWS}p{font-size:56px;line-height:80px}`,
    body:
      row(
        cell('ilik', 'text-transform:uppercase', 'lang="tr"'),
        cell('süße eis', 'text-transform:uppercase', 'lang="de"'),
        cell("l'eau-de <b>v</b>ie", 'text-transform:capitalize', 'lang="not a language"'),
      ) +
      row(cell('겨울 Hill', 'font-family:serif', 'lang="ko"'), cell('Go 🎄 겨울'), cell('שלום, עולם')) +
      row(
        cell('<b>سل</b>ام عليكم', 'direction:rtl'),
        cell('<b>Y</b><b>o</b><b>T</b><b>A</b> A V'),
        cell('Caffe\u0300'),
      ),
    snowy: [
      [16, 146, 60, 200],
      [16, 260, 200, 340],
    ],
  },
  'drop-caps': {
    css: `${ROWS}section>*{width:180px;font-size:30px;line-height:44px}
      .float::first-letter{float:left;font:bold 110px/90px "DejaVu Serif";padding:4px 8px 0 0}
      .initial::first-letter{-webkit-initial-letter:2;initial-letter:2;margin-right:8px}
      .outer::first-letter{font-size:2.5em}
      .line::first-line{font-size:44px;font-style:italic;letter-spacing:3px}
      .tinted::first-letter{color:#700}`,
    body:
      row(
        '<p class="snowy float">Now we are warm</p>',
        '<p class="snowy initial">Here we are warm</p>',
        '<div class="outer"><p class="snowy">“So we go</p></div>',
        '<p class="snowy line">Up <i style="font-weight:400">on</i> the warm hill</p>',
      ) +
      row(
        '<p class="snowy tinted">Will it fill a mug</p>',
        '<p class="snowy outer"><i>A lit</i> hall</p>',
        '<p class="snowy float" style="line-height:normal">\n  I am all in wool</p>',
      ),
  },
  'cut-and-broken': {
    css: `${ROWS}p{width:240px;font-size:52px;line-height:76px}
      .cut{white-space:nowrap;overflow:hidden;text-overflow:ellipsis}
      .clamp{display:-webkit-box;-webkit-box-orient:vertical;-webkit-line-clamp:1;overflow:hidden}`,
    body:
      row(
        '<p class="snowy cut">Hot HILLTOP mugs</p>',
        '<p class="snowy clamp">Hill HILL hall</p>',
        cell('won&shy;der&shy;fully'),
      ) +
      row(
        '<p class="snowy cut" dir="rtl">שלום לכל העולם</p>',
        '<p class="cut"><a class="snowy">Up <b>THE HILL</b></a></p>',
        '<p class="snowy clamp" style="-webkit-line-clamp:2">a mug HILLHILL hall</p>',
      ),
  },
  'strokes-and-rules': {
    css: `${ROWS}p{font-size:64px;line-height:100px}`,
    body:
      row(
        cell('a o', 'text-decoration:overline'),
        cell('i <b>i</b> i', 'text-decoration:underline;word-spacing:20px'),
        cell('l l', 'text-decoration:line-through 8px;word-spacing:20px'),
        cell('i i', 'text-decoration:underline 6px;text-underline-offset:24px;word-spacing:20px'),
        cell('HO', 'color:transparent;-webkit-text-stroke:5px #600'),
        cell('Hi', 'color:transparent;background:#600;-webkit-background-clip:text'),
      ) +
      row(
        cell('Gone', 'color:transparent'),
        cell('Gone', '-webkit-text-fill-color:transparent'),
        cell('Thin', '-webkit-text-stroke:30px transparent'),
      ) +
      row(
        cell('Hill', 'margin:30px;transform:rotate(45deg)'),
        cell('Hill', 'margin:30px;transform:skewX(-25deg) scaleY(1.4)'),
        cell('Hill', 'margin:30px;scale:-1 1'),
        cell('Hill', 'zoom:1.5'),
      ),
  },
  'late-fonts': {
    css: `${ROWS}@font-face{font-family:Swapped;src:url(/late.ttf);font-display:swap}p{font-size:80px}`,
    files: { '/late.ttf': () => fontFile('DejaVu Serif:bold'), '/added.ttf': () => fontFile('DejaVu Sans Mono:bold') },
    body: row(cell('Little', '', 'id="swapped"'), cell('Little', 'font-family:Added,"Liberation Sans"')),
    act: `swapped.style.fontFamily = 'Swapped,"Liberation Sans"';
      document.fonts.add(await new FontFace('Added', 'url(/added.ttf)').load());
      await document.fonts.ready`,
  },
  refused: {
    css: ROWS,
    body: row(
      cell('Hill'),
      cell('Hill', 'writing-mode:vertical-rl;margin-left:100px', 'id="vertical"'),
      cell('MMM', '-webkit-text-security:disc;margin-left:40px', 'id="masked"'),
    ),
    bare: [[220, 0, 800, 500]],
    warns: [/<p id="vertical".* vertical.*data-snow-outline/, /<p id="masked".* glyphs .*data-snow-outline/],
  },
};
