import { HEADLINE_COUNT, pairedRatio, RIVALS, USUAL_COUNT } from './race.js';

/** Three significant digits at most, and two decimals at most. */
export const figure = (value) =>
  value >= 100 ? Math.round(value).toLocaleString('en') : value.toFixed(value >= 10 ? 1 : 2);

export const whole = (value) => Math.round(value).toLocaleString('en');

/** One line of the table of targets. */
export const line = (what, target, measured, met) => ({ what, target, measured, missed: met ? '' : 'missed' });

/** Has the manual show a line, without its target. */
export const inManual = (line) => ({ ...line, isInManual: true });

/** A figure for the manual that has no target. */
export const fact = (what, measured) => inManual(line(what, '', measured, true));

export function atMost(what, value, required, aim = required) {
  const target = aim < required ? `≤ ${required}; aim ${aim}` : `≤ ${required}`;
  const result = line(what, target, figure(value), value <= required);
  return value > aim && value <= required ? { ...result, missed: 'aim missed' } : result;
}

/** The targets that the race decides, as far as its counts and contestants allow. */
export function raceLines(race) {
  const frame = (name, count = HEADLINE_COUNT) => race[count]?.[name]?.frameMs;
  const main = (name, count = HEADLINE_COUNT) => race[count]?.[name]?.mainMs;
  const fastestRival = RIVALS.map((name) => frame(name)).sort((a, b) => a.median - b.median)[0];
  const atUsual = (of, rival) => pairedRatio(of('plain', USUAL_COUNT), of(rival, USUAL_COUNT));
  return [
    ['Frame / three.js, 10,000 flakes', atUsual(frame, 'three'), 1, 0.9],
    ['Frame / floor, 10,000 flakes', atUsual(frame, 'floor'), 1.25, 1.05],
    ['Main thread / three.js, 10,000 flakes', atUsual(main, 'three'), 2, 1],
    ['Frame / floor, 200,000 flakes', pairedRatio(frame('plain'), frame('floor')), 1.15, 0.9],
    ['Frame / fastest peer, 200,000 flakes', pairedRatio(frame('plain'), fastestRival), 1, 0.7],
    ['Main thread / three.js, 200,000 flakes', pairedRatio(main('plain'), main('three')), 0.3, 0.1],
    ['Default look / floor, 200,000 flakes', pairedRatio(frame('look'), frame('floor')), 1.5],
    ['Main thread, 1,000,000 / 10,000 flakes', main('plain', 1_000_000)?.median / main('plain', 10_000)?.median, 2],
  ]
    .filter(([, value]) => !Number.isNaN(value))
    .map((target) => atMost(...target));
}
