import { FLAKE_SIZE, HEIGHT, WIDTH } from '../../../src/demo/bench/contestant.ts';

export { FLAKE_SIZE, HEIGHT, WIDTH };
export const MIN_SPEED = 30;
export const MAX_SPEED = 90;
export const SPRITE_SIZE = 16;

/** The floor's soft disc, as a picture. */
export function softDisc() {
  const canvas = Object.assign(document.createElement('canvas'), { width: SPRITE_SIZE, height: SPRITE_SIZE });
  const context = canvas.getContext('2d');
  const radius = SPRITE_SIZE / 2;
  const gradient = context.createRadialGradient(radius, radius, 0, radius, radius, radius);
  for (let i = 0; i <= 8; i++) gradient.addColorStop(i / 8, `rgb(255 255 255 / ${1 - (i / 8) ** 2})`);
  context.fillStyle = gradient;
  context.fillRect(0, 0, SPRITE_SIZE, SPRITE_SIZE);
  return canvas;
}

/** Flakes for a peer to move on the CPU: each falls at its own speed and sways, at the cost of one sine. */
export function scatterFlakes(count) {
  const between = (min, max) => new Float32Array(count).map(() => min + (max - min) * Math.random());
  return {
    x: between(0, WIDTH),
    y: between(0, HEIGHT),
    speed: between(MIN_SPEED, MAX_SPEED),
    phase: between(0, 2 * Math.PI),
  };
}

export const swayOf = (phase, time) => 10 * Math.sin(phase + time);

export function fallOf(start, speed, time) {
  const y = start + speed * time;
  return y - HEIGHT * Math.floor(y / HEIGHT);
}
