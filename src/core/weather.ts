import { hash, TAU } from '../base/numbers.ts';
import { SHARED } from '../gpu/constants.ts';
import type { Air } from '../gpu/uniforms.ts';
import type { Settings } from '../settings/settings.ts';
import type { View } from '../settle/scenery.ts';

/** Speed of swirls and gusts in still air, in px/s, at `gusts: 1`. */
const BREEZE = 55;

/** The wind over time. Phases are summed in doubles and wrapped, so a month on they are as smooth as at the start. */
export class Weather {
  /** Simulated seconds. */
  time = 0;
  private readonly seed: number;
  private swayPhase = 0;
  private carried: number;
  private sunk = 0;

  constructor(seed: number) {
    this.seed = seed;
    this.carried = hash(seed, 0);
  }

  /** The shaders' clock, `ahead` seconds from now. */
  wrappedTime(ahead = 0): number {
    return (this.time + ahead) % (SHARED.TIME_TURNS * TAU);
  }

  /** The air as it is now. */
  air({ wind, gusts, sway, speed }: Settings): Air {
    const time = this.time + this.seed;
    // Each wave bends the next, so gusts come at uneven intervals and never repeat.
    const gust =
      0.5 * Math.sin(0.53 * time + 1.3 * Math.sin(0.31 * time)) + 0.25 * Math.sin(1.37 * time + Math.sin(0.83 * time));
    return {
      time: this.wrappedTime(),
      wind: wind + gusts * gust * (BREEZE + 0.8 * Math.abs(wind)),
      swirl: gusts * (BREEZE + 0.35 * Math.min(Math.abs(wind), 400)),
      carried: this.carried,
      sunk: this.sunk,
      sinking: speed[0] + 0.06 * (speed[1] - speed[0]),
      sway: [sway.amplitude, this.swayPhase, TAU / sway.period],
      // The far flakes, which carry the veil, feel about half of the wind.
      slant: (0.55 * wind) / (speed[0] + 1),
    };
  }

  /** Moves `air` on, over the sky of this view. */
  step(seconds: number, { sway, wind, sinking }: Air, { width, height }: View): void {
    this.time += seconds;
    this.swayPhase = (this.swayPhase + sway[2] * seconds) % (SHARED.SWAY_TURNS * TAU);
    // Eddies travel with the wind, a little behind it.
    this.carried = (this.carried + (0.6 * wind * seconds) / width) % 1;
    this.sunk = (this.sunk + (sinking * seconds) / height) % 1;
  }
}
