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
};
