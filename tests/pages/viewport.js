// The viewport is not the usual one.
export default {
  'root-transform': {
    isBasic: true,
    css: `html{transform:scale(.75);transform-origin:0 0}`,
    body: `<h1 class="snowy" style="margin:60px 60px 40px">Winter</h1>
      <div class="snowy box" style="margin-left:420px"></div>`,
  },
  'mobile-wide': {
    isBasic: true,
    device: { viewport: { width: 400, height: 500 }, isMobile: true },
    only: ['Chromium'],
    css: `body{font-size:60px}`,
    body: `<div style="width:780px;display:flow-root"><h1 class="snowy" style="margin:60px 20px">Winter wonderland sale</h1>
      <div class="snowy box" style="margin:0 0 0 500px"></div>
      <div class="snowy box" style="margin:800px 0 900px 40px"></div></div>`,
  },
  fullscreen: {
    isBasic: true,
    only: ['Chromium'],
    css: `#stage{background:#000;display:flow-root}`,
    body: `<div id="stage"><h1 class="snowy" style="margin:60px 60px 40px">Winter</h1>
      <div class="snowy box" style="margin-left:420px"></div></div>`,
    act: `await stage.requestFullscreen();`,
  },
  'smooth-wrapper': {
    isBasic: true,
    css: `#port{position:fixed;inset:0;overflow:hidden}
      body{height:3000px}`,
    body: `<div id="port"><div id="sheet"><div style="height:900px"></div>
      <h1 class="snowy" style="margin:60px 60px 40px">Winter</h1>
      <div class="snowy box" style="margin-left:420px"></div>
      <div style="height:900px"></div></div></div>`,
    script: `let y = 0;
      (function glide() { if (Math.abs(scrollY - y) > 0.1) { y += (scrollY - y) * 0.2; sheet.style.transform = 'translate3d(0,' + -y + 'px,0)'; } requestAnimationFrame(glide); })();`,
    act: `scrollTo(0, 900); while (Math.abs(900 - y) > 0.2) await frame();`,
  },
};
