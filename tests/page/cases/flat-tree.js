// The flat tree differs from the DOM.
export default {
  'a form whose name shadows a property of the document': {
    body: `<form name="host"><h1 class="snowy" style="margin:60px">Hill</h1></form>`,
  },
  'shadow-modal': {
    isBasic: true,
    body: `<h1 class="snowy" style="margin:60px 60px 40px">Winter</h1>
      <div class="snowy box" style="margin-left:420px"></div>
      <app-dialog></app-dialog>`,
    script: `customElements.define('app-dialog', class extends HTMLElement {
        constructor() { super(); this.attachShadow({ mode: 'open' }).innerHTML =
          '<div hidden style="position:fixed;left:140px;top:30px;width:420px;height:400px;background:#013;z-index:1000"></div>'; } });`,
    act: `const host = document.querySelector('app-dialog'); host.setAttribute('open', ''); host.shadowRoot.firstChild.hidden = false;`,
  },
  'shadow-scroller': {
    isBasic: true,
    css: `app-pane{display:block;height:500px}`,
    body: `<app-pane><div style="height:240px"></div>
      <h1 class="snowy" style="margin:60px 60px 40px">Winter</h1>
      <div class="snowy box" style="margin-left:420px"></div>
      <div style="height:900px"></div></app-pane>`,
    script: `customElements.define('app-pane', class extends HTMLElement {
        constructor() { super(); this.attachShadow({ mode: 'open' }).innerHTML =
          '<main style="height:100%;overflow:auto"><slot></slot></main>'; } });
      window.scroller = document.querySelector('app-pane').shadowRoot.firstChild;`,
    act: `scroller.scrollTop = 160;`,
  },
  'slotted-text': {
    isBasic: true,
    css: `fancy-title{display:block;margin:50px 60px}`,
    body: `<fancy-title class="snowy">Slotted</fancy-title>
      <fancy-title class="snowy"><div class="box"></div></fancy-title>`,
    script: `customElements.define('fancy-title', class extends HTMLElement {
        constructor() { super(); this.attachShadow({ mode: 'open' }).innerHTML =
          '<div><slot></slot></div>'; } });`,
  },
  'elements without a box, and nodes from another window': {
    body: `<div style="display:flex;gap:40px;padding:60px 20px"><div class="snowy" style="display:contents">Ice</div>
      <div class="snowy" style="display:contents"><div class="box"></div></div><span id="guest"></span></div>
      <iframe hidden></iframe>`,
    act: `const stranger = frames[0].document.createElement('h1');
      stranger.className = 'snowy';
      stranger.innerHTML = '<b>Hi</b> <svg width="60" height="60"><path d="M0 9h60v51H0z" fill="#600"/></svg>';
      guest.append(stranger)`,
  },
  'an element that is defined late, and changes inside its shadow': {
    css: 'late-card{display:block;margin:60px}',
    body: '<late-card class="snowy">Late</late-card>',
    act: `customElements.define('late-card', class extends HTMLElement {
        shade = this.attachShadow({ mode: 'open' });
        connectedCallback() { this.shade.innerHTML = '<p style="margin:0"><slot></slot></p>'; }
      });
      await settle();
      document.querySelector('late-card').shade.firstChild.append(' news')`,
  },
  "a shell's own header and clip, around slotted targets": {
    body: `<app-shell><div class="snowy box" style="margin:90px 20px;width:740px"></div></app-shell>`,
    script: `document.querySelector('app-shell').attachShadow({ mode: 'open' }).innerHTML =
      '<nav style="position:relative;z-index:1;float:left;width:150px;height:140px;background:#013"></nav>' +
      '<main style="width:600px;overflow-x:clip"><slot></slot></main>';`,
  },
};
