// An ancestor clips the target.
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
};
