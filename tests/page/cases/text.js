// Text is not drawn as its font alone says.
import { fontFile } from '../../support/fonts.js';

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
      row(cell('겨울 Hill', 'font-family:serif', 'lang="ko"'), cell('Go 🟥 겨울'), cell('שלום, עולם')) +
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
      ) +
      row('<div class="snowy clamp"><p>Hill HILL hall</p></div>'),
  },
  'strokes-and-rules': {
    css: `${ROWS}p{font-size:64px;line-height:100px}`,
    body:
      row(
        cell('a o', 'text-decoration:overline'),
        cell('i <b>i</b>&emsp;i', 'text-decoration:underline'),
        cell('l&emsp;l', 'text-decoration:line-through;text-decoration-thickness:8px'),
        cell('i&emsp;i', 'text-decoration:underline;text-decoration-thickness:6px;text-underline-offset:24px'),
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
  // None of this may be warned of.
  ordinary: {
    css: `body{padding:20px;font:15px/22px "Liberation Serif";columns:3;height:440px;column-fill:auto}
      body>*{margin:0 0 6px}h2{font:600 26px system-ui;letter-spacing:-.03em}
      #growing{animation:grow .6s}@keyframes grow{from{transform:scale(.2) rotate(40deg)}}`,
    body: [
      '<h2 id="growing">AVAST, “Ye” office To-do</h2>',
      '<p style="text-align:justify;hyphens:auto">Extraordinarily wintry, <a href="#" style="color:inherit">affluent</a> fjords—W. A. <i>Y</i>ates’s 1,170&nbsp;km<sup>2</sup> (±3%) of snow…</p>',
      "<p style=\"font:11px/16px Inter;text-rendering:optimizeLegibility;font-feature-settings:'kern','liga','calt'\">3x9 -> 12:30 TAVERN, co\u200bop\u200cer\u2060ate\u200e</p>",
      '<pre style="font-size:13.3px">if (a != b) {\n\tgo("fi");\n}</pre>',
      '<p lang="ko" style="font-family:NanumGothic;text-align:justify;word-break:break-all">겨울세일이시작됩니다「눈」、따뜻한코트와장갑을준비하세요。겨울세일이시작됩니다</p>',
      '<p dir="rtl" style="font-family:DejaVu Sans">مرحبا (بالعالم) 2024، hello! שָׁלוֹם [א] 25%</p>',
      '<p style="font:small-caps 12.5px/20px DejaVu Serif;letter-spacing:.1em;word-spacing:4px">Ångström Việt Ελλάδα Зима</p>',
      '<p lang="el" style="text-transform:uppercase;overflow-wrap:anywhere">χειμώνας ήλιος https://example.com/a-very/long/address?that=wraps</p>',
      '<table><tr><td>Wool<td><small><b>£</b>12</small></table>',
      '<ul style="list-style:none"><li><ruby>눈<rt>nun</rt></ruby> <code>x<wbr>y</code> <span style="padding:0 6px;font-size:2em">T</span>o</ul>',
      '<p style="font:oblique 300 9px DejaVu Sans;text-indent:2em">Terms and conditions apply. <span style="position:relative;top:3px">Void</span></p>',
    ]
      .map((markup) => markup.replace(/^<\w+/, '$& class="snowy" data-snow-depth="2"'))
      .join(''),
    act: 'await animations()',
  },
  // Nor may a text whose animation ends just as it is read. Each was at another stage of it.
  entering: {
    css: `body{padding:20px;font:600 26px/56px system-ui;letter-spacing:-.03em;columns:2}`,
    body: '<p class="snowy" data-snow-depth="2">AVAST, “Ye” office</p>'.repeat(14),
    act: `const { getClientRects } = Range.prototype;
      Range.prototype.getClientRects = function () {
        this.startContainer.parentElement?.getAnimations()[0]?.finish();
        return getClientRects.call(this);
      };
      await Promise.all([...document.querySelectorAll('p')].map((line, i) => {
        const left = 0.7 ** i;
        const transform = 'scale(' + (1 - 0.8 * left) + ') rotate(' + 40 * left + 'deg)';
        line.append(' To-do');
        return line.animate([{ transform }, { transform }], 3000).finished;
      }))`,
  },
  // A turn that ends between two slices of the reading must not leave the words where the turn had them.
  straightening: {
    css: `body{padding:30px;font:600 26px/56px system-ui;columns:2}p{width:fit-content}`,
    body: '<p class="snowy" data-snow-depth="2">AVAST, “Ye”</p>'.repeat(2),
    act: `const { getClientRects } = Range.prototype;
      Range.prototype.getClientRects = function () {
        const rects = getClientRects.call(this);
        const [turn] = this.startContainer.parentElement?.getAnimations() ?? [];
        if (turn) pass(20);
        turn?.finish();
        return rects;
      };
      await Promise.all([...document.querySelectorAll('p')].map((line, i) => {
        const transform = 'rotate(' + (i ? -4 : 6) + 'deg)';
        line.firstChild.appendData(' office To-do');
        return line.animate([{ transform }, { transform }], 3000).finished;
      }))`,
  },
  // Bounds that are a moment behind the style, as at the end of an animation, are no sign of perspective.
  lagging: {
    css: 'body{padding:30px}',
    body: '<div class="snowy box"></div>',
    act: `const box = document.querySelector('.box');
      const { x, y, width, height } = box.getBoundingClientRect();
      box.getBoundingClientRect = () => new DOMRect(x, y - 10, width, height + 20);
      box.title = 'Changed';
      await snow.advance(0);
      delete box.getBoundingClientRect;
      box.title = '';
      await snow.advance(0)`,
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
  'gradient-text-tight': {
    css: `h1{margin:120px 60px;font-size:150px;line-height:.8;background:linear-gradient(90deg,#600,#800);
      -webkit-background-clip:text;background-clip:text;color:transparent}`,
    body: '<h1 class="snowy">&Eacute;T&Eacute; &Aring;RE</h1>',
  },
  'a word whose background paints only half of it, beside one with ink': {
    css: `em{font-style:normal;background:linear-gradient(#600,#600) 0 0/50% 100% no-repeat;
      -webkit-background-clip:text;background-clip:text;color:transparent}`,
    body: '<h1 class="snowy" style="margin:120px 40px">Our <em>winter</em> sale</h1>',
  },
};
