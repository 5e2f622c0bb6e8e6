import type { Uniforms } from './gpu/uniforms.ts';
import { hash, noise } from './settle/numbers.ts';
import type { Settings } from './types.ts';

const TAU = 2 * Math.PI;
/** The four waves of the swirl: their length in px, their slant, their share of its speed, and their own drift. */
const WAVE_LENGTH = [1100, 610, 350, 190];
const WAVE_SLANT = [0.9, -1.2, 0.75, -0.85];
const WAVE_SHARE = [0.55, 0.42, 0.3, 0.17];
const WAVE_DRIFT = [0.21, -0.33, 0.43, -0.59];
/** The distance between sheets of the veil, at four scales. */
const VEIL_SPACING = [430, 190, 83, 41];
/** Speed of swirls and gusts in still air, in px/s, at `gusts: 1`. */
const BREEZE = 55;

/** The wind over time. Phases are summed in doubles and wrapped, so a month on they are as smooth as at the start. */
export class Weather {
  /** Simulated seconds. */
  time = 0;
  private readonly seed: number;
  private swayPhase = 0;
  private readonly wavePhases: Float64Array;

  constructor(seed: number) {
    this.seed = seed;
    this.wavePhases = Float64Array.from(WAVE_LENGTH, (_, wave) => TAU * hash(seed, wave));
  }

  /** Describes the air as it is now, for a sky of the size in `u_sky`. */
  describe({ wind, gusts, sway, speed }: Settings, uniforms: Uniforms): void {
    const gust = 1.4 * noise(this.seed, this.time / 4.3) + 0.6 * noise(~this.seed, this.time / 1.7) - 1;
    uniforms.u_wind[0] = wind + gusts * gust * (BREEZE + 0.8 * Math.abs(wind));
    uniforms.u_sway[0] = sway.amplitude;
    uniforms.u_sway[1] = this.swayPhase;
    uniforms.u_sway[2] = TAU / sway.period;

    const width = uniforms.u_sky[0];
    const height = uniforms.u_sky[1];
    const swirl = gusts * (BREEZE + 0.35 * Math.min(Math.abs(wind), 400));
    // The far flakes, which carry the veil, feel about half of the wind.
    const slant = Math.atan2(0.55 * wind, speed[0] + 1);
    for (let wave = 0; wave < 4; wave++) {
      uniforms.u_veilX[wave] = TAU * Math.round((Math.cos(slant) * width) / VEIL_SPACING[wave]);
      uniforms.u_veilY[wave] = (-TAU * Math.sin(slant) * height) / VEIL_SPACING[wave];
      const across = TAU * Math.max(1, Math.round(width / WAVE_LENGTH[wave]));
      uniforms.u_waveX[wave] = across;
      uniforms.u_waveY[wave] = (WAVE_SLANT[wave] * TAU * height) / WAVE_LENGTH[wave];
      uniforms.u_wavePhase[wave] = this.wavePhases[wave];
      // An eddy is no larger than the sky that it turns in.
      uniforms.u_waveHeight[wave] = swirl * WAVE_SHARE[wave] * Math.min(width / across, height / 4);
    }
  }

  step(seconds: number, uniforms: Uniforms): void {
    this.time += seconds;
    this.swayPhase = (this.swayPhase + uniforms.u_sway[2] * seconds) % (16 * TAU);
    for (let wave = 0; wave < 4; wave++) {
      // Eddies travel with the wind, a little behind it.
      const carried = (0.6 * uniforms.u_wind[0] * uniforms.u_waveX[wave]) / uniforms.u_sky[0];
      this.wavePhases[wave] = (this.wavePhases[wave] + (WAVE_DRIFT[wave] - carried) * seconds) % TAU;
    }
  }
}
