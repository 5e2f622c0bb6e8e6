// Something lies over the target.
export default {
  'overlap-relative': {
    isBasic: true,
    css: `.top{position:relative;z-index:2;background:#013;width:300px;height:160px;margin:-150px 0 0 160px}
      .pic{position:absolute;z-index:2;left:480px;top:290px}`,
    body: `<div class="snowy box" style="margin:120px 60px 0;width:600px"></div>
      <div class="top"></div>
      <div class="snowy box" style="margin:120px 60px 0;width:600px"></div>
      <img class="pic" src="data:image/svg+xml,%3Csvg xmlns='http://www.w3.org/2000/svg' width='240' height='150'%3E%3Crect width='240' height='150' fill='%23013'/%3E%3C/svg%3E">`,
  },
  stacking: {
    isBasic: true,
    css: `header{position:fixed;inset:0 0 auto;height:150px;background:#013;z-index:10}
      section{float:left;padding:90px 20px}
      .box{z-index:100}`,
    body: `<header></header>
      <section><div class="snowy box"></div></section>
      <section style="will-change:transform"><div class="snowy box" style="position:relative"></div></section>
      <div class="snowy box" style="clear:both;margin:0 420px"></div>`,
  },
  'small, round and turned things': {
    css: `.box{position:relative;width:700px;margin:80px 40px}.box>i,body>i{position:absolute;background:#013}`,
    body: `<div class="snowy box"><i style="left:20px;top:-20px;width:30px;height:30px;background:#600"></i></div>
      <i style="left:110px;top:66px;width:14px;height:30px"></i>
      <i style="left:150px;top:30px;width:110px;height:110px;border-radius:50%"></i>
      <i style="left:330px;top:50px;width:90px;height:90px;rotate:45deg"></i>
      <i style="left:480px;top:20px;width:120px;height:100px;clip-path:polygon(0 0,100% 0,50% 100%)"></i>
      <svg style="position:absolute;left:620px;top:30px" width="110" height="90"><path d="M0 0h110L55 90z" fill="#013"/></svg>`,
    snowy: [
      [482, 70, 500, 79],
      [622, 70, 640, 79],
    ],
  },
  'things that let the pointer through, text and pseudo-elements': {
    css: `.box{width:700px;margin:80px 40px}section{position:relative;display:flow-root}
      aside{position:fixed;z-index:1;left:60px;top:40px;width:90px;height:70px;background:#013;pointer-events:none}
      b{position:absolute;left:200px;top:10px;color:#013;font-size:120px}
      section::after{content:'';position:absolute;left:560px;top:30px;width:120px;height:90px;background:#013;pointer-events:none}`,
    body: `<footer><div><div><aside></aside></div></div></footer><section><div class="snowy box"></div><b>HH</b></section>`,
  },
  'what is behind, and what only a hit test can order': {
    css: `.back{position:absolute;z-index:-1;inset:0 0 auto;height:200px;background:#111}
      .stage{transform-style:preserve-3d;position:relative;height:200px}.stage>div{position:absolute;top:80px}
      .flow{margin:-120px 0 0 500px;width:120px;height:80px;background:#013}`,
    body: `<div class="back"></div><div class="stage">
      <div style="left:120px;top:40px;width:90px;height:90px;background:#013;transform:translateZ(9px)"></div>
      <div class="snowy box" style="left:40px;width:300px"></div></div>
      <div class="snowy box" style="margin:60px 0 0 420px;width:300px"></div><div class="flow"></div>`,
  },
  'a cover that is flush with its target, and one over the pile alone': {
    css: `.box{position:absolute;top:100px}i{position:absolute;background:#013}`,
    body: `<div class="snowy box" style="left:20px"></div><i style="left:20px;top:100px;width:220px;height:90px"></i>
      <div class="snowy box" style="left:280px"></div><i style="left:320px;top:20px;width:90px;height:76px"></i>
      <div class="snowy box" style="left:540px"></div><i style="left:600px;top:95px;width:90px;height:60px"></i>`,
  },
  'menus that open by a click, by focus and by a transition': {
    css: `nav{display:flex;height:40px;gap:150px;padding-left:60px}nav>*{position:relative;font-size:12px;width:60px}
      ul{position:absolute;top:30px;margin:0;width:100px;height:120px;background:#013;border-radius:9px}
      .focus ul{display:none}.focus:focus-within ul{display:block}
      .slide ul{translate:0 -200px;transition:translate .2s}.slide.open ul{translate:0 0}`,
    body: `<nav><details><summary style="color:#000">a</summary><ul></ul></details>
      <div class="focus"><span tabindex="0"></span><ul></ul></div><div class="slide"><ul></ul></div></nav>
      <div class="snowy box" style="margin:50px 20px;width:740px"></div>`,
    act: `document.querySelector('summary').click();
      document.querySelector('span').focus();
      document.querySelector('.slide').className += ' open';
      await animations()`,
  },
  'a drawer over a page that is inert': {
    css: `#drawer{position:fixed;inset:0 auto 0 0;width:200px;background:#013}header{position:fixed;z-index:1}`,
    body: `<header class="snowy box" style="left:500px;top:300px"></header>
      <main><h1 class="snowy" style="margin:60px">Winter sale</h1></main>`,
    act: `document.querySelector('main').inert = true;
      document.body.insertAdjacentHTML('beforeend', '<div id="drawer"></div>')`,
  },
  'a menu deep in a large page': {
    css: `p{height:2px}#menu{position:fixed;left:200px;top:40px;width:160px;height:200px;background:#013}`,
    body: `<div class="snowy box" style="margin:90px 20px 600px;width:740px"></div><main></main>`,
    script: `const rows = '<p></p>'.repeat(1000);
      document.querySelector('main').innerHTML = rows + '<div><div><div id="menu"></div></div></div>' + rows;`,
  },
  'a clear frame over a target, as a chat widget has': {
    body: `<div class="snowy box" style="margin:300px 40px 0;width:700px"></div>
      <iframe style="position:fixed;right:0;bottom:0;width:400px;height:300px;border:0;z-index:9999"></iframe>`,
  },
  'a lightbox that opens by :target': {
    css: `#box{display:none;position:fixed;left:200px;top:20px;width:150px;height:250px;background:#013}#box:target{display:block}`,
    body: `<h1 class="snowy" style="margin:60px">Winter sale</h1><div id="box"></div>`,
    act: `location.hash = 'box'`,
  },
  'a drawer and a target that a click moves by animate()': {
    css: `#drawer{position:fixed;left:100px;top:0;width:200px;height:400px;background:#013;translate:-400px}`,
    body: `<div id="drawer"></div><h1 class="snowy" style="margin:90px">Winter</h1>
      <div class="snowy box" id="moved" style="margin-left:400px"></div>`,
    act: `document.body.dispatchEvent(new Event('pointerup'));
      moved.animate({ translate: '100px 40px' }, { duration: 300, fill: 'forwards' });
      await drawer.animate({ translate: '0' }, { duration: 300, fill: 'forwards' }).finished`,
  },
  'shapes in one SVG': {
    body: `<svg width="700" height="400" viewBox="10 0 70 30" preserveAspectRatio="xMinYMax" style="margin:30px;padding:9px;scale:.9" fill="#013">
      <g><rect class="snowy" data-snow-drape="3" x="14" y="10" width="60" height="6" fill="#600"/></g>
      <rect x="18" y="4" width="4" height="16"/><circle cx="32" cy="10" r="4"/>
      <g transform="rotate(20 45 10)"><path d="M43 3h4v16h-4z"/></g>
      <svg x="56" y="4" width="10" height="16" viewBox="0 0 1 1.6"><path d="M0 1.6.5 0 1 1.6z"/></svg></svg>`,
  },
  'shapes in one SVG that have moved': {
    css: '#outer{transform-box:fill-box;transform-origin:center}',
    body: `<svg width="800" height="400" fill="#013"><clipPath id="cut"><path d="M0 0h600v400H0z"/></clipPath>
      <g clip-path="url(#cut)"><g id="outer"><g class="snowy" id="beam" data-snow-drape="3">
        <rect x="100" y="150" width="450" height="60" fill="#600"/></g></g></g>
      <rect id="post" x="10" y="60" width="40" height="300"/></svg>`,
    act: `beam.setAttribute('transform', 'translate(120 30)'); post.setAttribute('x', 300);
      await outer.animate({ transform: 'rotate(6deg)' }, { duration: 200, fill: 'forwards' }).finished`,
  },
  'a clear pattern that cannot be read': {
    files: { '/dots.svg': '<svg xmlns="http://www.w3.org/2000/svg" width="40" height="40"/>' },
    body: `<h1 class="snowy" style="margin:60px">Winter</h1>
      <div id="dots" style="position:absolute;inset:0;background:url($OTHER_ORIGIN/dots.svg)"></div>`,
    bare: [[0, 0, 800, 500]],
    warns: [/<div id="dots"> hides the snow .*dots\.svg: serve that from this origin/],
  },
  'narrow ones, and ones that let the pointer through, far from the target in a large tree': {
    css: `i{position:absolute;top:80px;height:60px;width:8px;background:#013}p{font:9px/9px serif;color:#000}
      #wide{left:300px;width:130px;pointer-events:none}#fixed{position:fixed;left:520px;pointer-events:none}`,
    body: `<main><div class="snowy box" style="margin:100px;width:600px"></div></main>${'<p>a</p>'.repeat(400)}
      <section>${'<p><b>a</b></p>'.repeat(100)}<div><div><i style="left:171px"></i><i id="wide"></i><i id="fixed"></i></div></div>
      ${'<p><b>a</b></p>'.repeat(100)}</section>${'<p>a</p>'.repeat(200)}<i style="left:613px"></i>${'<p>a</p>'.repeat(200)}`,
  },
};
