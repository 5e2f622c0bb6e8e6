// Text is not drawn as its font alone says.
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
};
