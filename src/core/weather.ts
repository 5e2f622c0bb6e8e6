import { hash } from '../base/numbers.ts';
import type { Uniforms } from '../gpu/uniforms.ts';
import type { Settings } from './api.ts';

const TAU = 2 * Math.PI;
/** Speed of swirls and gusts in still air, in px/s, at `gusts: 1`. */
const BREEZE = 55;

/** The wind over time. Phases are summed in doubles and wrapped, so a month on they are as smooth as at the start. */
export class Weather {
  /** Simulated seconds. */
  time = 0;
  private readonly seed: number;
  private swayPhase = 0;
  private carried: number;

  constructor(seed: number) {
    this.seed = seed;
    this.carried = hash(seed, 0);
  }

  /** Describes the air as it is now. */
  describe({ wind, gusts, sway, speed }: Settings, uniforms: Uniforms): void {
    const time = this.time + this.seed;
    // Each wave bends the next, so gusts come at uneven intervals and never repeat.
    const gust =
      0.5 * Math.sin(0.53 * time + 1.3 * Math.sin(0.31 * time)) + 0.25 * Math.sin(1.37 * time + Math.sin(0.83 * time));
    uniforms.u_wind[0] = wind + gusts * gust * (BREEZE + 0.8 * Math.abs(wind));
    uniforms.u_swirl[0] = gusts * (BREEZE + 0.35 * Math.min(Math.abs(wind), 400));
    uniforms.u_carried[0] = this.carried;
    uniforms.u_sway[0] = sway.amplitude;
    uniforms.u_sway[1] = this.swayPhase;
    uniforms.u_sway[2] = TAU / sway.period;
    // The far flakes, which carry the veil, feel about half of the wind.
    uniforms.u_slant[0] = (0.55 * wind) / (speed[0] + 1);
  }

  step(seconds: number, { u_sway, u_wind, u_view }: Uniforms): void {
    this.time += seconds;
    this.swayPhase = (this.swayPhase + u_sway[2] * seconds) % (16 * TAU);
    // Eddies travel with the wind, a little behind it.
    this.carried = (this.carried + (0.6 * u_wind[0] * seconds) / u_view[0]) % 1;
  }
}
