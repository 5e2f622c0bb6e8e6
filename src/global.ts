// The script-tag build: it defines window.snowsettle and <snow-settle>.
import './element.ts';
import * as core from './index.ts';
import { hasSnowWork } from './page/controller.ts';
import { clock } from './page/dom/clock.ts';
import * as snowfall from './page/snowfall.ts';
import { SNOWFALL } from './page/snowfall-loader.ts';
import { ToggleGroup } from './page/toggle/group.ts';
import * as page from './page.ts';

declare global {
  var snowsettle: typeof core & typeof page;
}

// With nothing to fetch, there is nothing to wait for.
SNOWFALL.module = snowfall;
globalThis.snowsettle = { ...core, ...page };

// No part of the API. It lets the tests run the very script that is shipped.
const hasWorkLeft = () => hasSnowWork() || ToggleGroup.hasWork;
Object.defineProperty(snowsettle, Symbol.for('snowsettle.scheduling'), { value: { clock, hasWorkLeft } });
