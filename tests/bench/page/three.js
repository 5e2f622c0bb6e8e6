import * as THREE from 'three';
import { contextOf, everyFrame } from '../../../src/demo/bench/contestant.ts';
import { FLAKE_SIZE, fallOf, HEIGHT, scatterFlakes, softDisc, swayOf, WIDTH } from './flakes.js';

/** One Points object with a dynamic position attribute; no culling, sorting, depth or colour conversion. */
export function create(canvas, count) {
  const context = contextOf(canvas);
  const renderer = new THREE.WebGLRenderer({ canvas, context });
  renderer.sortObjects = false;
  renderer.outputColorSpace = THREE.LinearSRGBColorSpace;
  renderer.setClearAlpha(0);

  const positions = new Float32Array(3 * count);
  const attribute = new THREE.BufferAttribute(positions, 3).setUsage(THREE.DynamicDrawUsage);
  const map = Object.assign(new THREE.CanvasTexture(softDisc()), {
    generateMipmaps: false,
    minFilter: THREE.LinearFilter,
  });
  const points = new THREE.Points(
    new THREE.BufferGeometry().setAttribute('position', attribute),
    new THREE.PointsMaterial({
      map,
      size: FLAKE_SIZE,
      sizeAttenuation: false,
      transparent: true,
      depthTest: false,
      depthWrite: false,
    }),
  );
  points.frustumCulled = false;
  const scene = new THREE.Scene().add(points);
  const camera = new THREE.OrthographicCamera(0, WIDTH, 0, HEIGHT, -1, 1);

  const { x, y, speed, phase } = scatterFlakes(count);
  const loop = everyFrame((time) => {
    for (let i = 0; i < count; i++) {
      positions[3 * i] = x[i] + swayOf(phase[i], time);
      positions[3 * i + 1] = fallOf(y[i], speed[i], time);
    }
    attribute.needsUpdate = true;
    renderer.render(scene, camera);
  });
  return { context, ...loop };
}
