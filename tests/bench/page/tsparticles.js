import { loadBasic } from '@tsparticles/basic';
import { tsParticles } from '@tsparticles/engine';
import { FLAKE_SIZE } from './flakes.js';

/** The basic bundle, with no links, collisions, interaction or retina scaling. It draws plain circles. */
export async function create(canvas, count, options = {}) {
  await loadBasic(tsParticles);
  const container = await tsParticles.load({
    element: canvas,
    options: {
      autoPlay: false,
      fullScreen: false,
      detectRetina: false,
      pauseOnBlur: false,
      pauseOnOutsideViewport: false,
      particles: {
        number: { value: count },
        paint: { fill: { enable: true, color: { value: '#fff' } } },
        size: { value: FLAKE_SIZE / 2 },
        opacity: { value: 0.5 },
        move: { enable: true, direction: 'bottom', speed: { min: 1, max: 3 } },
      },
      ...options,
    },
  });
  return {
    context: container.canvas.renderCanvas.getContext('2d'),
    play: () => container.play(true),
    pause: () => container.pause(),
  };
}
