import { describe, expect, test, vi } from 'vitest';
import { inspect } from '../../src/core/inspect.ts';
import { star } from '../../src/index.ts';
import { breakerOf } from '../support/breaker.js';
import { watch } from '../support/census.js';
import { fakeDisplay, rendered, replace, WAIT, watchConsole } from '../support/frames.js';
import { countChanged, densities, footprint, inkIn } from '../support/measure.js';
import { addCanvas, stage } from '../support/stage.js';

const STAR = star({ x: 100, y: 80, radius: 60 });
const SMALL = { width: 200, height: 150, count: 2000, size: [2, 2], growth: 4 };
const GL = WebGL2RenderingContext.prototype;

async function expectWorking({ snow, picture, piles, errors }) {
  snow.clear();
  expect(Math.min(...densities(footprint(await picture()), 2, 2))).toBeGreaterThan(0.6);
  await snow.advance(3);
  expect(inkIn(await piles())).toBeGreaterThan(300);
  expect(errors).toEqual([]);
}

function withStar(options) {
  const scene = stage({ ...SMALL, ...options });
  scene.snow.add(STAR);
  return scene;
}

describe('a lost context', () => {
  test('three times running brings the piles back, grain for grain', async () => {
    const scene = withStar({ cover: 0.5, ground: true });
    await scene.snow.advance(0.5);
    const [settled, pixels] = [scene.snow.settled(), await scene.piles()];
    const breaker = breakerOf(scene.canvas);
    for (let loss = 0; loss < 3; loss++) {
      breaker.lose();
      await breaker.restore();
      expect(scene.snow.settled()).toEqual(settled);
      if (loss > 0) expect(countChanged(await scene.piles(), pixels)).toBe(0);
    }
    await expectWorking(scene);
  });

  test('before the start is waited for', async () => {
    const canvas = addCanvas(200, 150);
    canvas.addEventListener('webglcontextlost', (event) => event.preventDefault());
    const breaker = breakerOf(canvas);
    breaker.lose();
    const scene = withStar({ canvas });
    await scene.snow.advance(0.5);
    await breaker.restore();
    await expectWorking(scene);
  });

  test('while the shaders compile is survived', async () => {
    const scene = withStar({ autoplay: true });
    const breaker = breakerOf(scene.canvas);
    breaker.lose();
    await breaker.restore();
    await vi.waitUntil(() => scene.snow.stats().time > 0, WAIT);
    await expectWorking(scene);
  });

  test.each(['getProgramParameter', 'createFramebuffer', 'beginTransformFeedback', 'getBufferSubData'])(
    'in advance, at %s, leaves no promise hanging',
    async (call) => {
      const canvas = addCanvas(200, 150);
      const breaker = breakerOf(canvas);
      let calls = 0;
      watch(GL, call, () => ++calls === 1 && breaker.lose());
      const scene = withStar({ canvas, cover: 0.5 });
      await scene.snow.advance(5);
      await breaker.restore();
      await expectWorking(scene);
    },
  );

  test('is survived where, as in older browsers, it makes null in place of objects', async () => {
    for (const kind of ['Buffer', 'Framebuffer', 'Texture', 'VertexArray']) {
      replace(GL, `create${kind}`, (create) =>
        vi.fn(function () {
          return this.isContextLost() ? null : create.call(this);
        }),
      );
    }
    const scene = withStar({ cover: 0.5 });
    const breaker = breakerOf(scene.canvas);
    // The star's tile is made just after this, in the same frame.
    let calls = 0;
    watch(GL, 'endTransformFeedback', () => ++calls === 1 && breaker.lose());
    await scene.snow.advance(0);
    await breaker.restore();
    await expectWorking(scene);
  });

  test('with a sample in flight stops the loop, and its return starts it', async () => {
    const display = fakeDisplay();
    const scene = withStar({ autoplay: true });
    await display.start(scene);
    await display.run(scene, 0.5, 10);
    const breaker = breakerOf(scene.canvas);
    display.frame();
    breaker.lose();
    display.frame();
    await rendered();
    await vi.waitUntil(() => display.frame() ?? display.requests() === 0, WAIT);
    await breaker.restore();
    await display.start(scene);
    const { landed } = scene.snow.stats();
    await display.run(scene, 1, 10);
    expect(scene.snow.stats().landed).toBeGreaterThan(landed);
    await expectWorking(scene);
  });

  test('lets every call through meanwhile, and destroy too', async () => {
    const scene = withStar();
    await scene.snow.advance(1);
    const breaker = breakerOf(scene.canvas);
    breaker.lose();
    scene.snow.set({ count: 3000, pixelRatio: 2, ground: true, color: 'ivory' });
    scene.snow.add(STAR).setTransform([0.5, 0, 0, 0.5, 0, 0]);
    scene.snow.shake();
    await scene.snow.advance(1);
    await breaker.restore();
    await expectWorking(scene);
    expect([scene.snow.stats().count, scene.canvas.width]).toEqual([3000, 400]);
    breaker.lose();
    scene.snow.destroy();
    await rendered();
    expect(scene.errors).toEqual([]);
  });
});

test('a sprite that cannot be read is reported once, and the snow goes on', async () => {
  const broken = new Image();
  broken.src = 'data:image/png;base64,AAAA';
  await expect(broken.decode()).rejects.toThrow();
  const scene = withStar({ sprites: [broken] });
  await expectWorking({ ...scene, errors: [] });
  expect(scene.errors.map(String)).toEqual([expect.stringContaining('sprites[0]')]);
});

describe('a driver at fault', () => {
  /** Expects one report, and snow that takes every call and asks for no frames. */
  async function expectStopped(scene, display, cause) {
    await vi.waitUntil(() => display.run(scene, 1 / 60).then(() => scene.errors.length > 0), WAIT);
    scene.snow.set({ count: 100 });
    scene.snow.add(STAR).shake();
    await scene.snow.advance(1);
    scene.snow.play();
    display.frame();
    expect(display.requests()).toBe(0);
    expect(scene.errors.map(String)).toEqual([expect.stringMatching(cause)]);
  }

  test('with no WebGL2 there is one report, or by default one warning', async () => {
    const readConsole = await watchConsole();
    const canvas = addCanvas();
    canvas.getContext('2d');
    const reported = withStar({ canvas, autoplay: true });
    const warned = withStar({ canvas, autoplay: true, onError: undefined });
    for (const { snow } of [reported, warned]) await snow.advance(1);
    expect(reported.errors.map(String)).toEqual([expect.stringMatching(/WebGL2/)]);
    expect(await readConsole()).toEqual([expect.stringMatching(/WebGL2/)]);
  });

  test('that cannot link a shader is reported once', async () => {
    replace(GL, 'shaderSource', (original) =>
      vi.fn(function (shader, source) {
        original.call(this, shader, `${source} broken`);
      }),
    );
    const display = fakeDisplay();
    await expectStopped(withStar({ autoplay: true }), display, /shader|\.vert|\.frag/);
  });

  test.each([
    ['zeros', 0],
    ['NaN', Number.NaN],
  ])('whose transform feedback gives %s is reported once', async (_, value) => {
    watch(GL, 'getBufferSubData', ([, , target]) => target.fill(value));
    const display = fakeDisplay();
    await expectStopped(withStar({ autoplay: true }), display, /transform feedback/);
  });

  test('whose transform feedback writes nothing is reported once', async () => {
    for (const name of ['beginTransformFeedback', 'endTransformFeedback']) replace(GL, name, () => () => {});
    const display = fakeDisplay();
    await expectStopped(withStar({ autoplay: true, count: 30_000 }), display, /transform feedback/);
  });

  /** As WebGL has it, the refused buffer is left empty and the error waits for `getError`. */
  function refuseBuffersOver(bytes) {
    let isPending = false;
    replace(GL, 'bufferData', (original) =>
      vi.fn(function (target, data, ...rest) {
        const isRefused = (data.byteLength ?? data) > bytes;
        isPending ||= isRefused;
        original.call(this, target, isRefused ? 0 : data, ...rest);
      }),
    );
    replace(GL, 'getError', () => () => {
      const error = isPending ? GL.OUT_OF_MEMORY : GL.NO_ERROR;
      isPending = false;
      return error;
    });
  }

  test.each(['at the start', 'later'])('that refuses memory %s carries on with fewer flakes', async (when) => {
    refuseBuffersOver(400_000);
    const scene = withStar({ count: when === 'later' ? 2000 : 1_000_000 });
    await scene.snow.advance(0.1);
    scene.snow.set({ count: 1_000_000 });
    await scene.snow.advance(0.5);
    expect(scene.snow.stats().count).toBeGreaterThanOrEqual(2000);
    expect(scene.snow.stats().count).toBeLessThanOrEqual(400_000 / 16);
    await expectWorking({ ...scene, errors: [] });
    expect(scene.errors.map(String)).toEqual([expect.stringMatching(/memory/)]);
  });

  const shaders = { motion: 'vec2 motion(Flake flake, vec2 velocity) { return velocity; }' };

  test('that refuses memory does not blame a hook for it', async () => {
    refuseBuffersOver(400_000);
    const scene = withStar({ count: 80_000, shaders });
    await scene.snow.advance(0.5);
    expect(inspect(scene.snow).runsShaders(shaders)).toBe(true);
    expect(scene.errors.map(String)).toEqual([expect.stringMatching(/memory/)]);
  });

  test('that refuses all memory under a hook is reported once', async () => {
    refuseBuffersOver(0);
    const display = fakeDisplay();
    await expectStopped(withStar({ autoplay: true, shaders }), display, /memory/);
  });

  test('that refuses all memory is reported once', async () => {
    refuseBuffersOver(0);
    const display = fakeDisplay();
    await expectStopped(withStar({ autoplay: true }), display, /memory/);
  });
});
