// An ancestor clips the target.
const PHOTO = {
  '/photo.svg':
    '<svg xmlns="http://www.w3.org/2000/svg" width="200" height="120"><path d="M0 0h200v120H0z" fill="#600"/></svg>',
};

export default {
  'clipped-ancestor': {
    isBasic: true,
    css: `.a{clip-path:inset(0 0 100% 0);margin:60px}
      .b{contain:paint;height:0;margin:60px}`,
    body: `<nav class="a"><h1 class="snowy">Closed menu</h1></nav>
      <div class="b"><div class="snowy box"></div></div>
      <div class="snowy box" style="margin-left:420px"></div>`,
  },
  'contain-paint': {
    isBasic: true,
    css: `section{width:200px;height:160px;margin:40px 60px;padding-top:40px;contain:paint}
      .box{width:560px}`,
    body: `<section><div class="snowy box"></div></section>`,
  },
  'quirks-overflow': {
    isBasic: true,
    doctype: '',
    css: `html,body{overflow-x:hidden}`,
    body: `<div style="height:1400px"></div>
      <h1 class="snowy" style="margin:60px 60px 40px">Winter</h1>
      <div class="snowy box" style="margin-left:420px"></div>
      <div style="height:900px"></div>`,
    act: `scrollTo(0, 1400);`,
  },
  'rounded and shaped wrappers give what fills them its outline': {
    css: `body{display:flex;gap:30px;padding:80px 20px}body>div{width:160px;height:160px}.box{width:160px;height:160px}`,
    body: `<div style="overflow:hidden;border-radius:50%"><div class="snowy box"></div></div>
      <div style="overflow:clip;border-radius:50px"><div class="snowy box" style="height:300px"></div></div>
      <div style="clip-path:polygon(0 30%,100% 0,100% 100%,0 100%)"><div class="snowy box"></div></div>
      <div class="snowy box" style="mask-image:linear-gradient(170deg,transparent 30%,#000 30%)"></div>`,
  },
  'shaped windows cut the snow that runs past them': {
    css: `body{display:flex;gap:30px;padding:40px 20px}body>div{width:160px;height:200px;flex:none}
      .box{margin:70px 0 0 -20px;width:200px}`,
    body: `<div style="clip-path:circle(45%)"><div class="snowy box"></div></div>
      <div style="mask-image:linear-gradient(90deg,#000 50%,transparent 50%)"><div class="snowy box"></div></div>
      <div style="overflow:hidden;rotate:12deg"><div class="snowy box"></div></div>
      <div style="position:absolute;left:620px;clip:rect(0,80px,200px,0)"><div class="snowy box"></div></div>`,
  },
  'overflow clips only what it contains': {
    css: `body{display:flex;gap:60px;padding:80px 20px}body>div{width:90px;height:120px;padding-top:40px;overflow:hidden}
      .box{width:130px}`,
    body: `<div><div class="snowy box" style="position:absolute"></div></div>
      <div style="will-change:transform"><div class="snowy box" style="position:fixed"></div></div>
      <div style="overflow:clip visible"><div class="snowy box"></div></div>
      <div style="overflow:visible;content-visibility:auto"><div class="snowy box"></div></div>
      <div style="height:0"><div class="snowy box"></div></div>`,
  },
  'what is folded, hidden or turned away': {
    css: `.row{display:flex;gap:30px;padding:60px 20px}.row>*,.box{width:120px;font-size:0}
      .card{position:relative;transform-style:preserve-3d;transition:transform .2s}
      .card>*{position:absolute;backface-visibility:hidden;transform:rotateY(0)}
      .card>.back{top:60px;transform:rotateY(180deg)}`,
    body: `<div class="row"><details open><summary></summary><div class="snowy box"></div></details>
      <div id="skipped"><div class="snowy box"></div></div>
      <div class="card"><div class="snowy box"></div><div class="snowy box back"></div></div>
      <div class="card" id="flipped"><div class="snowy box"></div><div class="snowy box back"></div></div>
      <div id="wiped" style="clip-path:inset(0);transition:clip-path .2s"><div class="snowy box"></div></div></div>`,
    act: `document.querySelector('details').open = false;
      skipped.style.contentVisibility = 'hidden';
      flipped.style.transform = 'rotateY(180deg)';
      wiped.style.clipPath = 'inset(0 60% 0 0)';
      await animations()`,
  },
  'a box in perspective': {
    body: `<div style="perspective:300px;display:flex;gap:100px;padding:100px">
      <div class="snowy box" id="tilted" style="transform:rotateY(35deg)"></div>
      <h1 class="snowy" style="transform:translateZ(-150px)">Far</h1></div>`,
    bare: [[0, 0, 400, 499]],
    warns: [/<div id="tilted" class="snowy box"> gets no snow .* perspective/],
  },
  'a clip path that never stops changing': {
    css: '@keyframes morph{from{clip-path:inset(0)}to{clip-path:inset(0 0 0 20px)}}',
    body: `<div id="blob" style="animation:morph 1s infinite;width:300px"><div class="snowy box" style="margin:90px"></div></div>
      <div class="snowy box" style="margin-left:450px"></div>`,
    bare: [[0, 0, 400, 499]],
    act: 'await snow.advance(0)',
    until: 'warnings.length',
    warns: [/<div id="blob"> .* clip-path is animated/],
  },
  'cards that crop their pictures, or lay a scrim or a caption over them': {
    files: PHOTO,
    css: `body{display:grid;grid:auto-flow 120px/repeat(3,200px);gap:80px 50px;padding:60px 40px}
      body>div{position:relative;border-radius:16px;overflow:hidden}img{display:block}
      i{position:absolute;inset:0;background:linear-gradient(transparent,#0008)}
      p{position:absolute;inset:auto 0 0;height:50px;background:#500}`,
    body: `<div class="snowy"><img src="photo.svg" style="scale:1.1"></div>
      <div><img class="snowy" src="photo.svg" id="zoomed"></div>
      <div style="border-radius:0"><div class="snowy" style="margin:-30px;height:200px;background:#600"></div></div>
      <div class="snowy"><img src="photo.svg"><i></i></div>
      <div class="snowy"><img src="photo.svg"><p></p></div>
      <div><img class="snowy" src="photo.svg" id="lowered"></div>`,
    act: `zoomed.style.scale = 1.3; lowered.style.translate = '0 40px'`,
    snowy: [
      [60, 250, 220, 260],
      [310, 250, 470, 260],
      [560, 290, 720, 300],
    ],
  },
  'marquee-mask': {
    isBasic: true,
    css: `#port{margin:140px 60px;padding-top:30px;overflow:hidden;
      mask-image:linear-gradient(90deg,transparent,#000 8%,#000 92%,transparent)}
      #row{display:flex;gap:60px;width:max-content;animation:run .3s linear forwards paused}
      @keyframes run{to{transform:translateX(-40%)}}`,
    body: `<div id="port"><div id="row">${'<h1 class="snowy">Frost</h1><div class="snowy box"></div>'.repeat(6)}</div></div>`,
    act: `row.style.animationPlayState = 'running'; await animations()`,
  },
};
