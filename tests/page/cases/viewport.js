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
  'targets in a modal dialog, over a page that its backdrop hides': {
    css: `dialog{inset:200px auto auto 300px;margin:0;border:0;padding:40px;background:#111;outline:0}
      ::backdrop{background:#000}`,
    body: `<h1 class="snowy" style="margin:60px">Behind</h1><dialog><div class="snowy box"></div></dialog>`,
    act: `document.querySelector('dialog').showModal()`,
  },
  'a popover with a target, under a later one without': {
    css: `[popover]{inset:auto;margin:0;border:0;padding:40px;background:#111}
      #upper{left:400px;top:150px;width:20px;height:60px;background:#013}`,
    body: `<h1 class="snowy" style="margin:160px 20px">Behind it</h1>
      <div id="upper" popover="manual"></div>
      <div id="lower" popover="manual" style="left:300px;top:160px"><div class="snowy box"></div></div>`,
    act: `lower.showPopover(); await settle(); upper.showPopover()`,
  },
  'two modal dialogs that were open before the snow': {
    css: `dialog{padding:40px;border:0;background:#000}::backdrop{background:#000}`,
    body: `<dialog id="upper"><div class="snowy box"></div></dialog><dialog id="lower"></dialog>`,
    script: 'lower.showModal(); upper.showModal()',
  },
  'a dialog that has closed and opened again': {
    css: 'dialog{border:0;padding:40px;background:#111;outline:0}',
    body: '<dialog><div class="snowy box"></div></dialog>',
    script: `const dialog = document.querySelector('dialog'); dialog.showModal();`,
    act: `dialog.close(); dialog.showModal()`,
  },
  'a body that is scaled, centred and scrolls by itself': {
    css: `html{overflow:hidden}body{position:relative;margin:30px auto;width:600px;height:400px;overflow:auto;scale:1.2}`,
    body: `<h1 class="snowy" style="margin:360px 40px 0">Winter</h1><div class="snowy box" style="margin:0 0 600px 350px"></div>`,
    act: 'document.body.scrollTop = 260',
  },
  'a body that is zoomed and moved': {
    css: 'body{zoom:.8;transform:translate(30px,20px) rotate(2deg)}',
    body: `<h1 class="snowy" style="margin:90px 60px 40px">Winter</h1><div class="snowy box" style="margin-left:420px"></div>`,
    only: ['Chromium', 'Firefox'],
  },
  'a page whose own resize observer changes its height': {
    body: `<h1 class="snowy" style="margin:60px">Winter</h1><div id="content" style="height:50px;position:absolute"></div><div id="spacer"></div>`,
    script: `new ResizeObserver(() => (spacer.style.height = content.offsetHeight + 'px')).observe(document.getElementById('content'))`,
    act: `document.getElementById('content').style.height = '600px'`,
  },
  'a jump to a section with content-visibility': {
    css: `section{content-visibility:auto;contain-intrinsic-size:500px;padding:60px}`,
    body: `<section><h1 class="snowy">One</h1></section><div style="height:3000px"></div>
      <section id="z"><h1 class="snowy">Lazy</h1><div class="snowy box"></div></section><div style="height:900px"></div>`,
    act: `z.scrollIntoView()`,
  },
  'view-transition-named': {
    // Firefox's screenshots leave a transition out.
    only: ['Chromium', 'WebKit'],
    isBasic: true,
    css: `.box{view-transition-name:card;margin:120px 0 0 40px}.moved{margin:300px 0 0 520px}
      ::view-transition-group(*),::view-transition-old(*),::view-transition-new(*){animation-duration:1s;
      animation-timing-function:linear}::view-transition-old(root){display:none}::view-transition-new(root){animation:none}`,
    body: '<div class="snowy box" id="card"></div>',
    // It is held at its middle.
    act: `await document.startViewTransition(() => card.classList.add('moved')).ready;
      for (const one of document.getAnimations()) { one.pause(); one.currentTime = 500 }`,
  },
  'a view transition that fades the old page out': {
    only: ['Chromium'],
    css: `#card{view-transition-name:card;margin:120px 0 0 40px}#card.moved{margin:300px 0 0 420px;width:300px}
      ::view-transition-group(*),::view-transition-old(*),::view-transition-new(*){animation-duration:1s;
      animation-timing-function:linear}`,
    body: '<div class="snowy box" id="card"></div>',
    act: `await document.startViewTransition(() => card.classList.add('moved')).ready;
      for (const one of document.getAnimations()) { one.pause(); one.currentTime = 550 }`,
  },
  'a page whose last child must stay the last': {
    css: 'body>:last-child{margin-left:300px}.box{position:relative;z-index:1}header{position:fixed;z-index:2;inset:90px auto auto 400px;width:50px;height:50px;background:#013}',
    body: '<header></header><div class="snowy box" style="margin-top:100px"></div>',
    script: 'document.currentScript.remove()',
  },
};
