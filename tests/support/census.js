// Counts what is made and not yet undone, from now until the test ends.
import { cdp } from 'vitest/browser';
import { replace } from './frames.js';

const GL_KINDS = [
  'Buffer',
  'Framebuffer',
  'Program',
  'Query',
  'Renderbuffer',
  'Sampler',
  'Shader',
  'Texture',
  'TransformFeedback',
  'VertexArray',
];

/** Calls `hear(values, result, self)` after each call of a method. */
export function watch(owner, name, hear) {
  replace(
    owner,
    name,
    (original) =>
      function (...values) {
        const result = original.apply(this, values);
        hear(values, result, this);
        return result;
      },
  );
}

const tally = (kinds) =>
  Object.fromEntries(Object.entries(Object.groupBy(kinds, String)).map(([k, v]) => [k, v.length]));

/** `objects()` counts live GL objects by kind, and `bytes()` sums the sizes of live buffers and textures. */
export function countGl() {
  const gl = WebGL2RenderingContext.prototype;
  const live = new Map();
  const sizes = new Map();
  for (const [kind, create] of [...GL_KINDS.map((name) => [name, `create${name}`]), ['Sync', 'fenceSync']]) {
    watch(gl, create, (_, object) => object && live.set(object, kind));
    watch(gl, `delete${kind}`, ([object]) => live.delete(object));
  }
  watch(gl, 'bufferData', ([target, data], _, self) => {
    const name = ['ARRAY', 'COPY_READ', 'COPY_WRITE', 'TRANSFORM_FEEDBACK'].find((n) => gl[`${n}_BUFFER`] === target);
    sizes.set(self.getParameter(gl[`${name}_BUFFER_BINDING`]), data.byteLength ?? data);
  });
  for (const name of ['texStorage2D', 'texImage2D']) {
    watch(gl, name, ([, , , width, height, ...rest], _, self) => {
      const source = rest.length === 1 ? rest[0] : { width, height };
      sizes.set(self.getParameter(gl.TEXTURE_BINDING_2D), 4 * source.width * source.height);
    });
  }
  return {
    objects: () => tally([...live.values()]),
    bytes: () => [...live.keys()].reduce((sum, object) => sum + (sizes.get(object) ?? 0), 0),
  };
}

/** Returns a function that counts live listeners, observers, timers and frame requests by kind. */
export function countHooks() {
  let listeners = [];
  const captures = (options) => options === true || Boolean(options?.capture);
  const forget = ([type, listener, options], _, target) => {
    const same = (other) => other.target === target && other.type === type && other.listener === listener;
    listeners = listeners.filter((other) => !same(other) || captures(other.options) !== captures(options));
  };
  watch(EventTarget.prototype, 'removeEventListener', forget);
  watch(EventTarget.prototype, 'addEventListener', ([type, listener, options], _, target) => {
    forget([type, listener, options], _, target);
    listeners.push({ target, type, listener, options });
  });

  const live = new Map();
  for (const { name, prototype } of [ResizeObserver, IntersectionObserver, MutationObserver]) {
    watch(prototype, 'observe', (_, __, observer) => live.set(observer, name));
    watch(prototype, 'disconnect', (_, __, observer) => live.delete(observer));
  }
  for (const [start, stop] of [
    ['setTimeout', 'clearTimeout'],
    ['setInterval', 'clearInterval'],
    ['requestAnimationFrame', 'cancelAnimationFrame'],
  ]) {
    watch(window, stop, ([id]) => live.delete(stop + id));
    replace(window, start, (original) => (callback, ...rest) => {
      const run = (...values) => {
        if (start !== 'setInterval') live.delete(stop + id);
        callback(...values);
      };
      const id = original.call(window, run, ...rest);
      live.set(stop + id, start);
      return id;
    });
  }
  const listening = () => listeners.filter(({ options }) => !options?.signal?.aborted).map(({ type }) => type);
  return () => tally([...live.values(), ...listening()]);
}

/** The script heap and its typed arrays, after a collection. */
export async function heapBytes() {
  await cdp().send('HeapProfiler.collectGarbage');
  const { usedSize, backingStorageSize } = await cdp().send('Runtime.getHeapUsage');
  return usedSize + backingStorageSize;
}
