import { Camera } from '@babylonjs/core/Cameras/camera.js';
import { TargetCamera } from '@babylonjs/core/Cameras/targetCamera.js';
import { Engine } from '@babylonjs/core/Engines/engine.js';
import { Texture } from '@babylonjs/core/Materials/Textures/texture.js';
import { Color4 } from '@babylonjs/core/Maths/math.color.js';
import { Vector3 } from '@babylonjs/core/Maths/math.vector.js';
import { GPUParticleSystem } from '@babylonjs/core/Particles/gpuParticleSystem.js';
import { Scene } from '@babylonjs/core/scene.js';
import '@babylonjs/core/Particles/particleSystemComponent.js';
import '@babylonjs/core/Particles/webgl2ParticleSystem.js';
import { contextOf, everyFrame } from '../../../src/demo/bench/contestant.ts';
import { FLAKE_SIZE, HEIGHT, MAX_SPEED, MIN_SPEED, softDisc, WIDTH } from './flakes.js';

/** A GPUParticleSystem. Its flakes are born all over the view and live briefly, so that nearly all stay in it. */
export async function create(canvas, count) {
  const context = contextOf(canvas);
  const engine = new Engine(context, false, { doNotHandleContextLost: true });
  const scene = new Scene(engine);
  Object.assign(scene, { clearColor: new Color4(0, 0, 0, 0), useConstantAnimationDeltaTime: true });
  scene.skipPointerMovePicking = true;
  const camera = new TargetCamera('camera', new Vector3(0, 0, -10), scene);
  camera.mode = Camera.ORTHOGRAPHIC_CAMERA;

  const white = new Color4(1, 1, 1, 1);
  const system = new GPUParticleSystem('snow', { capacity: count }, scene);
  const down = new Vector3(0, -1, 0);
  system.createBoxEmitter(down, down, new Vector3(-WIDTH / 2, -HEIGHT / 2, 0), new Vector3(WIDTH / 2, HEIGHT / 2, 0));
  Object.assign(system, {
    emitter: Vector3.Zero(),
    particleTexture: new Texture(softDisc().toDataURL(), scene, true),
    blendMode: GPUParticleSystem.BLENDMODE_STANDARD,
    color1: white,
    color2: white,
    colorDead: white,
    minSize: FLAKE_SIZE,
    maxSize: FLAKE_SIZE,
    minEmitPower: MIN_SPEED,
    maxEmitPower: MAX_SPEED,
    minLifeTime: 0.5,
    maxLifeTime: 1,
    emitRate: 1000 * count,
  });
  system.start();
  await scene.whenReadyAsync();

  const loop = everyFrame(() => {
    engine.beginFrame();
    scene.render();
    engine.endFrame();
  });
  return { context, ...loop };
}
