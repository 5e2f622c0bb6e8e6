// What `::before` and `::after` paint.
import { fontFile } from '../../support/fonts.js';

const ROWS = `body{padding:40px 16px;font-size:50px;line-height:70px}
  section{display:flex;align-items:start;gap:24px;margin-bottom:40px}section>*{flex:none}`;

export default {
  'icons-and-strings': {
    isBasic: true,
    files: { '/icons.ttf': () => fontFile('FontAwesome', /ttf$/) },
    css: `${ROWS}@font-face{font-family:Icons;src:url(/icons.ttf)}
      i{font:normal 60px/1 Icons}i::before{content:"\\f06b"}
      .round::before{content:"\\f015" / "Home";display:inline-block;width:90px;text-align:center;rotate:20deg}
      .count::after{content:" (" attr(data-n) ")";vertical-align:super;font-size:30px}
      .go{display:flex;align-items:center;justify-content:space-between;width:200px;height:90px}
      .go::after{content:"\\f061";font:40px Icons}
      .centred{width:300px;text-align:center}.centred::before{content:"H";margin-right:20px}.centred::after{content:"T"}
      .wraps{width:230px}.wraps a::before{content:"H "}.wraps a::after{content:" T"}
      .said{position:relative;padding-left:70px}
      .said::before{content:open-quote;position:absolute;left:0;top:0;font:bold 120px/1 "DejaVu Serif"}
      .said::after{content:no-close-quote}`,
    body: `<section><p><i class="snowy"></i></p><p class="snowy"><i class="round"></i></p>
        <p class="snowy count" data-n="12">on</p><p class="snowy go">go</p><p class="snowy"><q>so</q></p></section>
      <section><p class="snowy centred">a <b>mug</b></p><p class="wraps">on <a class="snowy">a sunset</a></p>
        <p class="snowy" dir="rtl"><span class="count" data-n="7">שלום</span></p></section>
      <section><p class="snowy said">so</p><p class="snowy" lang="de"><q>so</q></p>
        <p class="snowy" style="quotes:'<' '>';transform:rotate(-10deg)"><q>so</q></p></section>`,
    act: 'await document.fonts.ready',
    snowy: [
      [16, 165, 120, 195],
      [16, 360, 80, 440],
    ],
  },
  boxes: {
    css: `${ROWS}p::before,p::after{background:#600}
      .bar{width:130px}.bar::before{content:"";display:block;width:80px;height:20px;margin:0 auto 20px}
      .dot::before{content:"";display:inline-block;width:40px;height:40px;border-radius:50%;margin-right:10px}
      .ruled{display:flex;align-items:center;gap:10px;width:220px}
      .ruled::before,.ruled::after{content:"";flex:1;height:10px}
      .badge{position:relative;padding:20px 50px 0 0}
      .badge::after{content:counter(n);position:absolute;top:0;right:0;width:40px;height:40px;overflow:hidden;
        font-size:20px;transform:rotate(15deg)}
      .pill::after{content:"new";font-size:24px;padding:4px 12px;margin-left:12px;border-radius:10px}
      .far{position:relative;border-left:20px solid #000;padding-left:120px}
      .far p::before{content:"";position:absolute;left:50px;top:50%;width:80px;height:30px;translate:-50% -50%}
      .foot{padding:10px;width:120px}.foot::after{content:"";display:block;height:16px;margin:30px 0 0 60px}
      .unseen{position:relative}
      .unseen::before,.unseen::after{content:"";position:absolute;inset:-30px 0 auto;height:10px;opacity:0}
      .unseen::after{opacity:1;transform:scaleX(0)}
      .floated::before{content:"";float:left;width:50px;height:50px;margin:10px}`,
    body: `<section><p class="snowy bar">on</p><p class="snowy dot">on</p><p class="snowy ruled">or</p>
        <p class="snowy badge">on</p></section>
      <section><p class="snowy pill">on</p><div class="far"><p class="snowy">on</p></div>
        <p class="snowy foot">on</p><p class="snowy unseen">on</p></section>
      <section><p class="snowy floated" style="width:200px">on</p></section>`,
    snowy: [
      [110, 200, 150, 222],
      [215, 200, 265, 214],
      [490, 285, 520, 302],
      [30, 360, 70, 378],
    ],
  },
  hosts: {
    css: `body{display:grid;grid-template-columns:repeat(4,180px);gap:30px 14px;align-items:start;padding:30px 10px;
        font-size:34px;line-height:44px}
      .both::before,.before::before{content:"H"}.both::after{content:"T"}
      button{font:inherit;color:inherit;background:none;border:0;height:70px}
      .caret::after{content:"";display:inline-block;border:14px solid transparent;border-top-color:#600}
      .cleared::before,.cleared::after{content:" ";display:table}
      .hung::before{position:absolute;margin-left:-30px}
      .lifted::before{position:relative;top:-16px}
      .verse::before{content:"up\\A on";white-space:pre}`,
    body: [
      '<button class="both">on</button>',
      '<a class="both" style="display:inline-flex;gap:8px;align-items:center">on <span>so</span></a>',
      '<div class="before" style="display:grid;grid-template-columns:auto 1fr;gap:10px"><span>on so on so</span></div>',
      '<p class="caret">on</p>',
      '<div class="cleared">on</div>',
      '<p class="before hung" style="margin-left:30px">on</p>',
      '<p class="before lifted">on</p>',
      '<div class="both"><p style="margin:8px 0">on</p></div>',
      '<p class="verse">so</p>',
      '<p class="both" style="text-wrap:balance;text-align:center">on so on so on so</p>',
      '<table class=""><tr><td class="both" style="text-align:right;height:70px">on</table>',
      '<p class="both"><svg width="30" height="30"><rect width="30" height="30" fill="#600"/></svg></p>',
    ]
      .map((markup) => `<div>${markup.replace('class="', '$&snowy ')}</div>`)
      .join(''),
  },
  counters: {
    css: `${ROWS}#step::before{counter-increment:n 4;content:counter(n);display:inline-block;width:100px}
      #step::after{content:"H"}`,
    body: '<section><p class="snowy" id="step">on</p></section>',
    bare: [[0, 0, 100, 200]],
    warns: [/<p id="step".*::before.*counter.*data-snow-outline/],
  },
};
