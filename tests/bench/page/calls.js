// Counts what is asked of the browser. The benchmark's own calls are made outside the turns that it counts.

const CONTEXTS = [CanvasRenderingContext2D.prototype, OffscreenCanvasRenderingContext2D.prototype];
const RECTANGLES = ['getBoundingClientRect', 'getClientRects'];

const KINDS = {
  styles: [[window], ['getComputedStyle']],
  rectangles: [[Element.prototype], RECTANGLES],
  ranges: [[Range.prototype], RECTANGLES],
  measured: [CONTEXTS, ['measureText']],
  traced: [CONTEXTS, ['fillText', 'strokeText', 'getImageData']],
};

/** Returns a function that gives the calls of each kind since it was last called. */
export function countCalls() {
  const none = () => Object.fromEntries(Object.keys(KINDS).map((kind) => [kind, 0]));
  let calls = none();
  for (const [kind, [owners, names]] of Object.entries(KINDS)) {
    for (const [owner, name] of owners.flatMap((owner) => names.map((name) => [owner, name]))) {
      const original = owner[name];
      owner[name] = function (...values) {
        calls[kind]++;
        return original.apply(this, values);
      };
    }
  }
  return () => {
    const taken = calls;
    calls = none();
    return taken;
  };
}
