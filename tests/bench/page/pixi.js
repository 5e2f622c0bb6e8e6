import { Particle, ParticleContainer, Texture, Ticker, WebGLRenderer } from 'pixi.js';
import { contextOf, everyFrame } from '../../../src/demo/bench/contestant.ts';
import { FLAKE_SIZE, fallOf, HEIGHT, SPRITE_SIZE, scatterFlakes, softDisc, swayOf, WIDTH } from './flakes.js';

/** A ParticleContainer in which only the position is dynamic. */
export async function create(canvas, count) {
  const context = contextOf(canvas);
  const renderer = new WebGLRenderer();
  await renderer.init({ canvas, context, width: WIDTH, height: HEIGHT, backgroundAlpha: 0, antialias: false });
  // Its housekeeping would otherwise run in other contestants' turns.
  Ticker.system.stop();

  const texture = Texture.from(softDisc());
  const scale = FLAKE_SIZE / SPRITE_SIZE;
  const look = { texture, scaleX: scale, scaleY: scale, anchorX: 0.5, anchorY: 0.5 };
  const particles = Array.from({ length: count }, () => new Particle(look));
  const container = new ParticleContainer({ texture, particles, dynamicProperties: { position: true } });
  container.update();

  const { x, y, speed, phase } = scatterFlakes(count);
  const loop = everyFrame((time) => {
    for (let i = 0; i < count; i++) {
      particles[i].x = x[i] + swayOf(phase[i], time);
      particles[i].y = fallOf(y[i], speed[i], time);
    }
    renderer.render(container);
  });
  return { context, ...loop };
}
