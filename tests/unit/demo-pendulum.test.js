import { expect, test } from 'vitest';
import { GRAVITY, Pendulum } from '../../src/demo/tree/pendulum.ts';

const LENGTH = 60;

/** The angle at each step of a swing that starts with one blow. */
function swing({ mass = 1, damping = 0, impulse = 20, wind = 0, rate = 1000, seconds = 4 }) {
  const pendulum = new Pendulum(LENGTH, mass, damping);
  pendulum.push(impulse, 0);
  return Array.from({ length: seconds * rate }, () => {
    pendulum.step(1 / rate, wind);
    return pendulum.angle;
  });
}

const peaksOf = (angles) =>
  angles.flatMap((angle, i) => (angle > angles[i - 1] && angle >= angles[i + 1] ? [{ angle, time: i / 1000 }] : []));

test('a small swing has the period of a pendulum, and dies away as its mass and damping say', () => {
  const [first, second] = peaksOf(swing({ mass: 2, damping: 1 }));
  const period = 2 * Math.PI * Math.sqrt(LENGTH / GRAVITY);
  expect(second.time - first.time).toBeCloseTo(period, 2);
  expect(second.angle / first.angle).toBeCloseTo(Math.exp(-period / 4), 2);
});

test('the same blow moves twice the mass half as far', () => {
  expect(Math.max(...swing({ mass: 2 })) / Math.max(...swing({ mass: 1 }))).toBeCloseTo(0.5, 2);
});

test('a blow along the wire does nothing, and one from above swings it towards the bottom', () => {
  for (const angle of [-0.6, 0.6]) {
    const pendulum = Object.assign(new Pendulum(LENGTH, 1, 0), { angle });
    pendulum.push(20 * Math.sin(angle), 20 * Math.cos(angle));
    expect(pendulum.spin).toBeCloseTo(0, 9);
    pendulum.push(0, 20);
    expect(pendulum.spin * angle).toBeLessThan(0);
  }
});

test('it comes to rest where weight and wind balance', () => {
  expect(swing({ damping: 2, wind: 200, seconds: 20 }).at(-1)).toBeCloseTo(Math.atan(400 / GRAVITY), 4);
});

test('a hard swing is the same at 10 and at 240 frames a second', () => {
  const [slow, fast] = [10, 240].map((rate) => swing({ impulse: 400, damping: 1, rate }).at(-1));
  expect(slow).toBeCloseTo(fast, 2);
});
