import { isSameCode, type Uniforms } from '../../base/hooks.ts';
import { inspect } from '../../core/inspect.ts';
import type { Snow } from '../../index.ts';
import { removalOf } from '../../settings/hooks.ts';
import { causeOf } from '../cause.ts';
import { make } from '../dom.ts';
import { type Code, withoutEmpty } from './code.ts';
import { clashOf } from './knobs.ts';
import { PICTURE_URL, samplersOf } from './picture.ts';

const plainSnow = (): Code => ({ shaders: {}, uniforms: {} });

/** Tries code on a snow, and goes back to the last that ran if it is refused. */
export class Runner {
  /** The last code that ran, on this snow or on an earlier one. */
  good: Code;
  /** Why the last code that was tried does not run, or ''. */
  report = '';
  /** Code that has compiled can yet fail as it runs. */
  private earlier = plainSnow();
  /** What the snow has been given, and has neither run nor refused. */
  private trial?: { code: Code; onRun?(): void };
  private readonly picture = make('img', { src: PICTURE_URL });
  private readonly snow: Snow;
  private readonly onVerdict: () => void;

  constructor(snow: Snow, good: Code | undefined, onVerdict: () => void) {
    this.snow = snow;
    this.good = good ? { ...good, shaders: withoutEmpty(good.shaders) } : plainSnow();
    this.onVerdict = onVerdict;
    // Programs take over during a draw, and its listeners are called before it.
    inspect(snow).onDraw(() => this.trial && queueMicrotask(() => this.check()));
  }

  /** The good code, as a snow takes it. */
  get hooks(): Code {
    return { shaders: this.good.shaders, uniforms: this.valuesOf(this.good) };
  }

  run({ shaders, uniforms }: Code, onRun?: () => void): void {
    const code = { shaders: withoutEmpty(shaders), uniforms };
    if (isSameCode(code.shaders, this.good.shaders)) this.good = code;
    this.trial = { code, onRun };
    try {
      const clash = clashOf(code.shaders);
      if (clash) throw new Error(clash);
      this.send();
    } catch (error) {
      this.refuse(causeOf(error));
    }
  }

  /** Changes a uniform wherever it has that length. */
  tune(name: string, value: Uniforms[string]): void {
    for (const code of [this.good, this.trial?.code]) {
      const fits = code && name in code.uniforms && [code.uniforms[name]].flat().length === [value].flat().length;
      if (fits) code.uniforms = { ...code.uniforms, [name]: value };
    }
    this.send();
  }

  /** Takes the reason for which the code that the snow was last given does not run. */
  refuse(reason: string): void {
    const { trial } = this;
    if (!trial || trial.code === this.good) [this.good, this.earlier] = [this.earlier, plainSnow()];
    // The faults of code that only stood in are not on the editor's lines.
    if (trial || !this.report) this.report = reason;
    this.trial = undefined;
    this.send();
    this.onVerdict();
  }

  private check(): void {
    const { trial } = this;
    if (!trial || !inspect(this.snow).runsShaders(trial.code.shaders)) return;
    if (trial.code !== this.good) [this.good, this.earlier] = [trial.code, this.good];
    this.trial = undefined;
    this.report = '';
    this.onVerdict();
    trial.onRun?.();
  }

  /** The good code runs while new code compiles, and needs its uniforms for that long. */
  private send(): void {
    const { snow, good } = this;
    const code = this.trial?.code ?? good;
    const uniforms = { ...removalOf(snow.settings.uniforms), ...this.valuesOf(good), ...this.valuesOf(code) };
    snow.set({ shaders: code.shaders, uniforms });
  }

  private valuesOf({ shaders, uniforms }: Code): Uniforms {
    return { ...uniforms, ...Object.fromEntries(samplersOf(shaders).map((name) => [name, this.picture])) };
  }
}
