// What is painted is not the box.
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
    body: `<svg class="snowy" width="200" height="200"><use href="sprite.svg#hut"/></svg>
      <svg class="snowy" width="200" height="200" viewBox="0 0 20 20"><path d="M0 8 10 4l10 4v12H0z"/></svg>`,
  },
};
