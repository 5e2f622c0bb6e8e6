// The least app that each framework needs around a recipe, as a map from path to text.

export const PACKAGES = [
  'next@16.5.3',
  'react@19.3.1',
  'react-dom@19.3.1',
  'vite@8.4.6',
  'vue@3.5.48',
  '@vitejs/plugin-vue@6.1.2',
  'svelte@5.63.0',
  '@sveltejs/vite-plugin-svelte@7.4.0',
];

/** There is no blue in it, so whatever has blue is snow. */
const STYLE = `body { margin: 0; background: #000 }
  h1 { margin: 60px 30px 0; font: bold 80px/1.2 sans-serif; color: #f00 }
  a { margin: 30px; color: #0a0 }`;
/** Without it the browser asks for an icon, and logs the 404 as an error. */
const ICON = '<link rel="icon" href="data:," />';

export const nextApp = (recipe) => ({
  // By default a build looks up advisories online, past any registry that npm is set to use.
  'next.config.js': `export default { output: 'export', experimental: { agentUpgrade: false } };`,
  'app/snow.jsx': recipe,
  'app/style.css': STYLE,
  'app/layout.jsx': `import './style.css';
    import { Snow } from './snow';
    export default function Layout({ children }) {
      return <html lang="en"><head>${ICON}</head><body>{children}<Snow /></body></html>;
    }`,
  'app/page.jsx': `import Link from 'next/link';
    export default function Page() {
      return <main><h1>WINTER</h1><Link href="/second">Onward</Link></main>;
    }`,
  // Lower down, so that snow left over from the first page cannot pass for its own.
  'app/second/page.jsx': `export default function Page() {
      return <main><h1 style={{ marginTop: 190 }}>FREEZE</h1></main>;
    }`,
});

const INDEX = `<!doctype html><html lang="en"><head>${ICON}<style>${STYLE}</style></head>
  <body><div id="app"></div><script type="module" src="/main.js"></script></body></html>`;

// These two recipes are the script of a root component, so each gets markup after it.

export const vueApp = (recipe) => ({
  'vite.config.js': `import vue from '@vitejs/plugin-vue';
    export default { plugins: [vue()] };`,
  'index.html': INDEX,
  'App.vue': `${recipe}<template><h1>WINTER</h1></template>`,
  'main.js': `import { createApp } from 'vue';
    import App from './App.vue';
    const app = createApp(App);
    app.mount('#app');
    window.unmount = () => app.unmount();`,
  // In production Vue only logs what a component throws, unless it is told otherwise.
  'server.js': `import { createSSRApp } from 'vue';
    import { renderToString } from 'vue/server-renderer';
    import App from './App.vue';
    const app = createSSRApp(App);
    app.config.throwUnhandledErrorInProduction = true;
    console.log(await renderToString(app));`,
});

export const svelteApp = (recipe) => ({
  'vite.config.js': `import { svelte } from '@sveltejs/vite-plugin-svelte';
    export default { plugins: [svelte()] };`,
  'index.html': INDEX,
  'App.svelte': `${recipe}<h1>WINTER</h1>`,
  'main.js': `import { mount, unmount } from 'svelte';
    import App from './App.svelte';
    const app = mount(App, { target: document.querySelector('#app') });
    window.unmount = () => unmount(app);`,
  'server.js': `import { render } from 'svelte/server';
    import App from './App.svelte';
    console.log(render(App).body);`,
});
