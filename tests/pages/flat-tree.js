// The flat tree differs from the DOM.
export default {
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
};
